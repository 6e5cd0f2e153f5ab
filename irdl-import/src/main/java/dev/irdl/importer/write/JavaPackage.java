package dev.irdl.importer.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.annotation.DialectDef;
import dev.irdl.importer.model.Doc;
import dev.irdl.importer.model.UniqueNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;

/** The files of one dialect, as they are gathered. */
public final class JavaPackage {
  /** The classes that stand for constraints, and that any definition may share. */
  final Map<Object, ClassName> shared = new HashMap<>();

  private final String name;
  private final String prefix;
  private final UniqueNames names = new UniqueNames();
  private final String facade;
  private final List<TypeSpec> types = new ArrayList<>();

  public JavaPackage(String name, String prefix) {
    this.name = name;
    this.prefix = prefix;
    this.facade = names.claimClass(prefix, "Ops");
    names.reserve(facade + "Dialect");
  }

  /**
   * Returns the name of a dialect's package.
   *
   * @param parent the package that holds it, or the empty string
   * @param siblings the names that other dialects have there
   * @throws IllegalArgumentException if Java does not allow the name of the parent
   */
  public static String nameFor(String parent, String prefix, UniqueNames siblings) {
    if (!parent.isEmpty() && !SourceVersion.isName(parent)) {
      throw new IllegalArgumentException("'" + parent + "' cannot name a Java package");
    }
    String own = UniqueNames.lowerCamel(prefix).toLowerCase(Locale.ROOT);
    return (parent.isEmpty() ? "" : parent + ".") + siblings.claim(own, "ir", "java"::equals);
  }

  public ClassName facade() {
    return ClassName.get(name, facade);
  }

  public ClassName claim(String text, String suffix) {
    return ClassName.get(name, names.claimClass(text, suffix));
  }

  /** Keeps a name from being claimed. */
  public void reserve(String simpleName) {
    names.reserve(simpleName);
  }

  /** Returns whether a class that is nested in another would hide one of the package. */
  boolean declares(String simpleName) {
    return names.has(simpleName);
  }

  public void add(TypeSpec.Builder type) {
    types.add(type.build());
  }

  /**
   * Returns the text of each file by its path.
   *
   * @param directives the classes whose custom directives the formats use
   */
  public SortedMap<String, String> files(
      Doc doc, List<ClassName> directives, boolean allowsUndefined) {
    String folder = name.replace('.', '/') + "/";
    SortedMap<String, String> files = new TreeMap<>();
    files.put(folder + "package-info.java", packageInfo(doc, directives, allowsUndefined));
    for (TypeSpec type : types) {
      files.put(
          folder + type.name() + ".java",
          JavaFile.builder(name, type).skipJavaLangImports(true).build().toString());
    }
    files.replaceAll((path, text) -> compacted(text));
    return files;
  }

  /**
   * Puts short comments and empty bodies on one line. No string of a user's holds a raw line break,
   * and each line of a comment starts with a star.
   */
  private static String compacted(String source) {
    return source
        .replaceAll("/\\*\\*\n *\\* (.*)\n *\\*/", "/** $1 */")
        .replaceAll("\\{\n *}", "{}")
        .replaceAll("(?m) +$", "");
  }

  /** JavaPoet cannot write this file. */
  private String packageInfo(Doc doc, List<ClassName> directives, boolean allowsUndefined) {
    List<CodeBlock> settings = new ArrayList<>();
    if (!facade.equals(Character.toUpperCase(prefix.charAt(0)) + prefix.substring(1))) {
      settings.add(CodeBlock.of("facade = $S", facade));
    }
    if (!directives.isEmpty()) {
      settings.add(CodeBlock.of("directives = $L", ConstraintAnnotations.array(directives)));
    }
    if (allowsUndefined) {
      settings.add(CodeBlock.of("allowsUndefined = true"));
    }
    settings.add(0, CodeBlock.of(settings.isEmpty() ? "$S" : "value = $S", prefix));
    return "/**\n * "
        + Javadoc.of(doc).toString().strip().replace("\n", "\n * ")
        + "\n */\n@DialectDef("
        + (settings.size() > 2 ? "\n    " : "")
        + CodeBlock.join(settings, settings.size() > 2 ? ",\n    " : ", ")
        + ")\npackage "
        + name
        + ";\n\nimport "
        + DialectDef.class.getName()
        + ";\n";
  }
}
