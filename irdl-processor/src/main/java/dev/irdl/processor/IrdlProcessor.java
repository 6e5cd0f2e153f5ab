package dev.irdl.processor;

import com.google.auto.service.AutoService;
import dev.irdl.processor.model.DialectModel;
import dev.irdl.processor.model.EnumModel;
import dev.irdl.processor.read.DialectReader;
import dev.irdl.processor.read.UnresolvedType;
import dev.irdl.processor.write.ReferenceWriter;
import dev.irdl.processor.write.SourceWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.QualifiedNameable;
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

  /** The top-level classes and the packages that are being compiled. */
  private final Set<String> sources = new HashSet<>();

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
    // Gradle reads the second as a promise that class files will do. They hold no Javadoc.
    return isInitialized() && referenceFolder().isPresent()
        ? Set.of(REFERENCE_OPTION)
        : Set.of(REFERENCE_OPTION, "org.gradle.annotation.processing.aggregating");
  }

  private Optional<String> referenceFolder() {
    return Optional.ofNullable(processingEnv.getOptions().get(REFERENCE_OPTION))
        .filter(folder -> !folder.isEmpty());
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Elements elements = processingEnv.getElementUtils();
    for (Element root : round.getRootElements()) {
      if (root instanceof QualifiedNameable named) {
        sources.add(named.getQualifiedName().toString());
      }
    }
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
    } catch (IOException | InvalidPathException e) {
      processingEnv.getMessager().printMessage(Kind.ERROR, "cannot write a dialect's files: " + e);
    }
    return false;
  }

  private void process(PackageElement home, boolean isLastChance) throws IOException {
    try {
      DialectReader reader = new DialectReader(processingEnv, home, sources, isLastChance);
      List<EnumModel> enums = reader.enums();
      DialectModel dialect = reader.read(enums).orElse(null);
      boolean isSound = reader.report(processingEnv.getMessager());
      SourceWriter writer =
          new SourceWriter(processingEnv, home, dialect == null ? null : dialect.name(), isSound);
      writer.writeParameterNames(reader.parameterNames());
      writer.write(enums);
      if (dialect != null) {
        writer.write(dialect);
        providers.add(dialect.name().provider().reflectionName());
      }
      if (dialect != null && isSound && referenceFolder().isPresent()) {
        writeReference(dialect, reader.seesAllSources());
      }
      done.add(home.getQualifiedName().toString());
    } catch (UnresolvedType unresolved) {
      if (isLastChance) {
        processingEnv
            .getMessager()
            .printMessage(Kind.ERROR, UnresolvedType.ADVICE, unresolved.element());
      }
    }
  }

  private void writeReference(DialectModel dialect, boolean hasAllJavadoc) throws IOException {
    Path page = Path.of(referenceFolder().orElseThrow(), dialect.name().prefix() + ".md");
    if (hasAllJavadoc) {
      Files.createDirectories(page.toAbsolutePath().getParent());
      Files.writeString(page, ReferenceWriter.write(dialect));
    } else {
      processingEnv
          .getMessager()
          .printMessage(
              Kind.NOTE,
              page + " is left as it is, since only a full compilation sees all Javadoc");
    }
  }
}
