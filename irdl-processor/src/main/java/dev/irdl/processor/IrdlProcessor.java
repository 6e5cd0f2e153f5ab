package dev.irdl.processor;

import com.google.auto.service.AutoService;
import dev.irdl.processor.model.DialectModel;
import dev.irdl.processor.model.EnumModel;
import dev.irdl.processor.read.DialectReader;
import dev.irdl.processor.read.Mistakes;
import dev.irdl.processor.read.UnresolvedType;
import dev.irdl.processor.write.ReferenceWriter;
import dev.irdl.processor.write.SourceWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic.Kind;

/**
 * Generates the classes of each dialect. The compiler option {@code -Airdl.reference=FOLDER} also
 * writes each dialect's reference there, in Markdown.
 */
@AutoService(Processor.class)
public final class IrdlProcessor extends AbstractProcessor {
  private static final String REFERENCE_OPTION = "irdl.reference";

  /** Packages that are still to be read, by name, since elements do not outlive their round. */
  private final Set<String> pending = new TreeSet<>();

  private final Set<String> done = new HashSet<>();
  private final Set<String> providers = new TreeSet<>();

  /** Called by the compiler. */
  public IrdlProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of("dev.irdl.annotation.*");
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of(REFERENCE_OPTION);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Elements elements = processingEnv.getElementUtils();
    for (TypeElement annotation : annotations) {
      for (Element element : round.getElementsAnnotatedWith(annotation)) {
        pending.add(elements.getPackageOf(element).getQualifiedName().toString());
      }
    }
    pending.removeAll(done);
    try {
      for (String name : List.copyOf(pending)) {
        process(elements.getPackageElement(name), round.processingOver());
      }
      if (round.processingOver() && !providers.isEmpty()) {
        ServiceFile.write(processingEnv, providers);
      }
    } catch (IOException e) {
      processingEnv.getMessager().printMessage(Kind.ERROR, "cannot write a dialect's files: " + e);
    }
    return false;
  }

  private void process(PackageElement home, boolean isLastChance) throws IOException {
    Mistakes mistakes = new Mistakes();
    try {
      DialectReader reader = new DialectReader(processingEnv, home, mistakes);
      List<EnumModel> enums = reader.enums();
      DialectModel dialect = reader.read(enums).orElse(null);
      mistakes.reportTo(processingEnv.getMessager());
      SourceWriter writer = new SourceWriter(processingEnv, home);
      writer.write(enums, dialect == null ? null : dialect.name());
      if (dialect != null) {
        writer.write(dialect);
        providers.add(dialect.name().provider().reflectionName());
        writeReference(dialect);
      }
      done.add(home.getQualifiedName().toString());
    } catch (UnresolvedType unresolved) {
      if (isLastChance) {
        processingEnv
            .getMessager()
            .printMessage(
                Kind.ERROR,
                "this names a class that does not exist; import or correct it",
                unresolved.element());
      }
    }
  }

  private void writeReference(DialectModel dialect) throws IOException {
    String folder = processingEnv.getOptions().get(REFERENCE_OPTION);
    if (folder != null && !folder.isEmpty()) {
      Files.writeString(
          Files.createDirectories(Path.of(folder)).resolve(dialect.name().prefix() + ".md"),
          ReferenceWriter.write(dialect));
    }
  }
}
