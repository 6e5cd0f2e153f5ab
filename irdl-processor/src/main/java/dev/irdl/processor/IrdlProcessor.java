package dev.irdl.processor;

import com.google.auto.service.AutoService;
import dev.irdl.processor.model.DialectModel;
import dev.irdl.processor.model.DialectName;
import dev.irdl.processor.model.EnumModel;
import dev.irdl.processor.model.FactoryModel;
import dev.irdl.processor.read.DialectPackages;
import dev.irdl.processor.read.DialectReader;
import dev.irdl.processor.read.OutputFolder;
import dev.irdl.processor.read.UnresolvedType;
import dev.irdl.processor.write.SourceWriter;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.QualifiedNameable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic.Kind;

/**
 * Generates the classes of each dialect. The compiler option {@code -Airdl.reference=FOLDER} also
 * writes each dialect's reference there, in Markdown.
 *
 * <p>It does not tell Gradle that it is incremental. Gradle would then delete all that it generated
 * and show it class files, which hold no Javadoc.
 */
@AutoService(Processor.class)
public final class IrdlProcessor extends AbstractProcessor {
  /** A package by its names, since elements do not outlive their round. */
  private record Home(String module, String name) {
    static final Comparator<Home> ORDER =
        Comparator.comparing(Home::module).thenComparing(Home::name);

    static Home of(Elements elements, Element element) {
      return new Home(
          OutputFolder.moduleOf(elements, element),
          DialectPackages.homeOf(elements, element).getQualifiedName().toString());
    }

    PackageElement find(Elements elements) {
      return module.isEmpty()
          ? elements.getPackageElement(name)
          : elements.getPackageElement(elements.getModuleElement(module), name);
    }
  }

  private final Set<Home> pending = new TreeSet<>(Home.ORDER);
  private final Set<Home> done = new HashSet<>();

  /** Dialects that lack only their facade, since a factory names a class yet to be generated. */
  private final Set<Home> lackingFacade = new TreeSet<>(Home.ORDER);

  /** The top-level classes and the packages that are being compiled. */
  private final Set<String> sources = new HashSet<>();

  /** The modules whose declarations are being compiled. */
  private final Set<String> declaredModules = new HashSet<>();

  private final Map<String, List<DialectName>> dialectsByModule = new TreeMap<>();
  private final ReferencePages pages = new ReferencePages();
  private boolean hasMistakes;

  /** Called by the compiler. */
  public IrdlProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of("dev.irdl.annotation.*");
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of(ReferencePages.OPTION);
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
        (root instanceof ModuleElement ? declaredModules : sources)
            .add(named.getQualifiedName().toString());
      }
    }
    for (TypeElement annotation : annotations) {
      for (Element element : round.getElementsAnnotatedWith(annotation)) {
        pending.add(Home.of(elements, element));
      }
    }
    try {
      generate(round.processingOver());
      if (round.processingOver()) {
        register();
      }
    } catch (IOException | InvalidPathException e) {
      processingEnv.getMessager().printMessage(Kind.ERROR, "cannot write a dialect's files: " + e);
    }
    return false;
  }

  private void generate(boolean isLastRound) throws IOException {
    List<Home> waiting = List.copyOf(lackingFacade);
    pending.removeAll(done);
    boolean hasWritten = false;
    for (Home home : pending) {
      hasWritten |= generate(home, isLastRound);
    }
    for (Home home : waiting) {
      hasWritten |= writeFacade(home, false);
    }
    // A facade can be put off only if new files will cause another round of processing.
    if (!hasWritten || hasMistakes || isLastRound) {
      for (Home home : List.copyOf(lackingFacade)) {
        writeFacade(home, true);
      }
    }
  }

  /** Writes a package's classes, or returns false if it must be read again in a later round. */
  private boolean generate(Home home, boolean isLastRound) throws IOException {
    PackageElement element = home.find(processingEnv.getElementUtils());
    try {
      DialectReader reader = new DialectReader(processingEnv, element, sources, isLastRound);
      List<EnumModel> enums = reader.enums();
      DialectModel dialect = reader.read(enums).orElse(null);
      boolean isSound = reader.report(processingEnv.getMessager());
      hasMistakes |= !isSound;
      SourceWriter writer =
          new SourceWriter(
              processingEnv, element, dialect == null ? null : dialect.name(), isSound);
      writer.writeParameterNames(reader.parameterNames());
      writer.write(enums);
      done.add(home);
      List<DialectName> dialects =
          dialectsByModule.computeIfAbsent(home.module(), module -> new ArrayList<>());
      if (dialect != null) {
        writer.write(dialect);
        dialects.add(dialect.name());
        if (isSound && !isResolved(dialect)) {
          lackingFacade.add(home);
        } else {
          writer.writeFacade(dialect);
          reader.saveJavadoc();
        }
        if (isSound) {
          pages.write(processingEnv, dialect, reader.seesAllSources());
        }
      }
      return dialect != null;
    } catch (UnresolvedType unresolved) {
      if (isLastRound) {
        processingEnv
            .getMessager()
            .printMessage(Kind.ERROR, UnresolvedType.ADVICE, unresolved.element());
      }
      return false;
    }
  }

  /** Writes a facade that had to wait, or returns false if it must wait longer. */
  private boolean writeFacade(Home home, boolean isLastChance) throws IOException {
    PackageElement element = home.find(processingEnv.getElementUtils());
    DialectReader reader = new DialectReader(processingEnv, element, sources, true);
    DialectModel dialect = reader.read(reader.enums()).orElseThrow();
    if (!isLastChance && !isResolved(dialect)) {
      return false;
    }
    boolean isSound = reader.report(processingEnv.getMessager());
    new SourceWriter(processingEnv, element, dialect.name(), isSound).writeFacade(dialect);
    reader.saveJavadoc();
    lackingFacade.remove(home);
    return true;
  }

  private static boolean isResolved(DialectModel dialect) {
    return dialect.factories().stream().allMatch(FactoryModel::isResolved);
  }

  private void register() throws IOException {
    for (Map.Entry<String, List<DialectName>> entry : dialectsByModule.entrySet()) {
      ServiceRegistration services =
          new ServiceRegistration(processingEnv, entry.getKey(), entry.getValue());
      services.writeFile();
      if (declaredModules.contains(entry.getKey()) && !hasMistakes) {
        services.warnUnlessProvided();
      }
    }
  }
}
