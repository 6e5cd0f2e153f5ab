package dev.irdl.irdl.javagen.internal;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.irdl.annotation.DialectDef;
import dev.irdl.irdl.internal.model.LoadedDialect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The files of one dialect, as they are gathered. */
public final class JavaPackage {
  final LoadedDialect dialect;
  final PredicateStubs predicates;

  /** The annotations that stand for constraints that have no name, and that any class may share. */
  final Map<Object, ClassName> shared = new HashMap<>();

  private final String name;
  private final UniqueNames names = new UniqueNames();
  private final String facade;
  private final List<TypeSpec> types = new ArrayList<>();

  public JavaPackage(String name, LoadedDialect dialect) {
    this.name = name;
    this.dialect = dialect;
    this.facade = names.claimClass(dialect.name(), "Ops");
    names.reserve(facade + "Dialect");
    this.predicates = new PredicateStubs(claim(facade + "Predicates", ""));
  }

  ClassName claim(String text, String suffix) {
    return ClassName.get(name, names.claimClass(text, suffix));
  }

  /** Returns whether a class that is nested in another would hide one of the package. */
  boolean declares(String simpleName) {
    return names.has(simpleName);
  }

  void add(TypeSpec.Builder type) {
    types.add(type.build());
  }

  public Map<String, String> files() {
    String folder = name.replace('.', '/') + "/";
    Map<String, String> files = new HashMap<>(Map.of(folder + "package-info.java", packageInfo()));
    for (TypeSpec type : Stream.concat(types.stream(), predicates.type().stream()).toList()) {
      files.put(
          folder + type.name() + ".java",
          JavaFile.builder(name, type).skipJavaLangImports(true).build().toString());
    }
    files.replaceAll((path, text) -> compacted(text));
    return files;
  }

  /**
   * Puts short comments and empty bodies on one line. No string or comment of a user's holds a raw
   * line break.
   */
  private static String compacted(String source) {
    return source
        .replaceAll("/\\*\\*\n *\\* (.*)\n *\\*/", "/** $1 */")
        .replaceAll("\\{\n *}", "{}");
  }

  /** JavaPoet cannot write this file. */
  private String packageInfo() {
    String prefix = dialect.name();
    boolean isUsualFacade =
        facade.equals(Character.toUpperCase(prefix.charAt(0)) + prefix.substring(1));
    CodeBlock arguments =
        isUsualFacade
            ? CodeBlock.of("$S", prefix)
            : CodeBlock.of("value = $S, facade = $S", prefix, facade);
    String doc =
        Javadoc.of(dialect.vocabulary().summary(), "The " + prefix + " dialect.")
            .toString()
            .strip();
    return "/**\n * "
        + doc.replace("\n", "\n * ")
        + "\n */\n@DialectDef("
        + arguments
        + ")\npackage "
        + name
        + ";\n\nimport "
        + DialectDef.class.getName()
        + ";\n";
  }
}
