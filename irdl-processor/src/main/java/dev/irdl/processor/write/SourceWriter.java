package dev.irdl.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.annotation.GeneratedCode;
import dev.irdl.processor.model.BrokenDefinition;
import dev.irdl.processor.model.DialectModel;
import dev.irdl.processor.model.DialectName;
import dev.irdl.processor.model.EnumModel;
import dev.irdl.processor.model.Names;
import dev.irdl.processor.model.OpModel;
import dev.irdl.processor.read.DialectPackages;
import dev.irdl.processor.read.OutputFolder;
import dev.irdl.processor.read.ParameterNames;
import java.io.IOException;
import java.io.Writer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.tools.Diagnostic.Kind;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Writes all the Java files of one package. */
public final class SourceWriter {
  private final ProcessingEnvironment processing;
  private final @Nullable DialectName dialectName;

  private final PackageElement home;
  private final OutputFolder output;
  private final boolean hidesJavaLang;
  private final boolean mentionsDeprecated;
  private boolean hasFailed;

  /**
   * Prepares to write into a package.
   *
   * @param dialect the package's dialect, if it is one
   * @param isSound whether it is free of mistakes, one of which may be that a file's name is taken
   */
  public SourceWriter(
      ProcessingEnvironment processing,
      PackageElement home,
      @Nullable DialectName dialect,
      boolean isSound) {
    this.processing = processing;
    this.home = home;
    this.output =
        new OutputFolder(
            processing.getFiler(),
            OutputFolder.moduleOf(processing.getElementUtils(), home),
            StandardLocation.SOURCE_OUTPUT);
    this.dialectName = dialect;
    this.hasFailed = !isSound;
    List<PackageElement> packages = DialectPackages.of(processing.getElementUtils(), home);
    this.mentionsDeprecated = packages.stream().anyMatch(this::holdsDeprecated);
    Set<String> names =
        new HashSet<>(dialect == null ? List.of() : List.of(dialect.facade().simpleName()));
    for (PackageElement part : packages) {
      part.getEnclosedElements().forEach(type -> names.add(type.getSimpleName().toString()));
    }
    // Not every compiler can list java.lang, so the running JDK is asked.
    this.hidesJavaLang =
        names.stream().anyMatch(name -> Object.class.getResource(name + ".class") != null);
  }

  private boolean holdsDeprecated(Element holder) {
    return holder.getEnclosedElements().stream()
        .filter(each -> each.getAnnotation(GeneratedCode.class) == null)
        .anyMatch(each -> processing.getElementUtils().isDeprecated(each) || holdsDeprecated(each));
  }

  /** Writes the storage of each enum. */
  public void write(List<EnumModel> enums) {
    for (EnumModel each : enums) {
      write(
          EnumWriter.write(each, dialectName),
          each.element(),
          Names.enumStorage(each.element()).packageName());
    }
  }

  /** Writes the class from which {@link ParameterNames} reads these entries back. */
  public void writeParameterNames(List<String> entries) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(ParameterNames.RECORD)
            .addModifiers(Modifier.FINAL)
            .addJavadoc(
                "Keeps names that class files may lack, for later compilations. It is never loaded.\n")
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    for (int i = 0; i < entries.size(); i++) {
      type.addField(
          FieldSpec.builder(String.class, "METHOD_" + i, Modifier.STATIC, Modifier.FINAL)
              .initializer("$S", entries.get(i))
              .build());
    }
    if (!entries.isEmpty()) {
      write(type, home);
    }
  }

  /** Writes a dialect's ops, types, attributes and provider. */
  public void write(DialectModel dialect) {
    for (OpModel op : dialect.ops()) {
      write(new BuilderWriter(dialect.name(), op).write(), op.element());
    }
    for (BrokenDefinition broken : dialect.broken()) {
      write(StubWriter.topLevelClass(dialect.name(), broken), broken.element());
    }
    dialect
        .attrs()
        .forEach(attr -> write(new AttrWriter(dialect.name(), attr).write(), attr.element()));
    dialect.attrs().stream()
        .filter(dialect::hasBuilder)
        .forEach(attr -> write(AttrBuilderWriter.write(dialect.name(), attr), attr.element()));
    write(ProviderWriter.write(dialect), home);
  }

  /** Writes a dialect's facade. */
  public void writeFacade(DialectModel dialect) {
    write(FacadeWriter.write(dialect), home);
  }

  private void write(TypeSpec.Builder builder, Element origin) {
    write(builder, origin, home.getQualifiedName().toString());
  }

  private void write(TypeSpec.Builder builder, Element origin, String packageName) {
    builder.addAnnotation(GeneratedCode.class);
    if (mentionsDeprecated) {
      // javac ignores "all", and with it ECJ does not warn that the other two are unused.
      builder.addAnnotation(
          AnnotationSpec.builder(SuppressWarnings.class)
              .addMember("value", "{$S, $S, $S}", "all", "deprecation", "removal")
              .build());
    }
    TypeSpec type = builder.build();

    JavaFile file =
        JavaFile.builder(packageName, type)
            .skipJavaLangImports(!hidesJavaLang)
            .addFileComment("Generated by IRDL for Java. Change the definition instead.")
            .build();
    String name = output.qualified(ClassName.get(packageName, type.name()).canonicalName());
    try (Writer out = processing.getFiler().createSourceFile(name, origin).openWriter()) {
      out.write(inAscii(file.toString()));
    } catch (IOException e) {
      // The batch form of ECJ lets no processor replace a class that is on the class path.
      String message =
          "cannot write "
              + type.name()
              + " ("
              + e.getMessage()
              + "); if a class of yours has that name, rename it, and else delete the generated classes of the last compilation";
      if (!hasFailed) {
        processing.getMessager().printMessage(Kind.ERROR, message, origin);
      }
      hasFailed = true;
    }
  }

  /** Returns source code with Unicode escapes, so that it means the same in every encoding. */
  private static String inAscii(String source) {
    StringBuilder ascii = new StringBuilder(source.length());
    boolean followsLoneBackslash = false;
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      if (c < 0x80) {
        ascii.append(c);
      } else {
        // In a comment, a backslash before an escape would undo it, unless it is an escape too.
        ascii.append(followsLoneBackslash ? "u005c" : "").append("\\u%04x".formatted((int) c));
      }
      followsLoneBackslash = c == '\\' && !followsLoneBackslash;
    }
    return ascii.toString();
  }
}
