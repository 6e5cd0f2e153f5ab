package dev.irdl.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** The names of generated classes, methods and constants. */
public final class Names {
  /** Words that are no Java keywords, but cannot name a static method of a facade either. */
  private static final Set<String> RESERVED =
      Set.of(
          "yield",
          "dialect",
          "wait",
          "notify",
          "notifyAll",
          "clone",
          "finalize",
          "toString",
          "hashCode",
          "getClass",
          "equals");

  private static final Pattern SEPARATOR = Pattern.compile("[^A-Za-z0-9]+");
  private static final Pattern WORD_START = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])");

  private Names() {}

  /** Returns a class beside a definition, named after it and any classes around it. */
  private static ClassName beside(TypeElement definition, String suffix) {
    ClassName name = ClassName.get(definition);
    return ClassName.get(name.packageName(), String.join("", name.simpleNames()) + suffix);
  }

  /** Returns the hidden subclass of a type or an attribute, or the simple name of an op's. */
  public static ClassName implementation(TypeElement definition) {
    return beside(definition, "Impl");
  }

  /** Returns the builder of an op. */
  public static ClassName builder(TypeElement op) {
    return beside(op, "Builder");
  }

  /** Returns the facade's method that inserts an op. */
  public static String opFactory(String opName) {
    return method(camelCase(opName), "Op");
  }

  /** Returns the facade's method that starts the builder of an op. */
  public static String builderFactory(String opName) {
    return camelCase(opName) + "Builder";
  }

  /** Returns the facade's method that makes a type or an attribute. */
  public static String attrFactory(TypeElement definition) {
    return method(decapitalize(definition.getSimpleName().toString()), "Of");
  }

  /** Returns the facade's method that makes the attribute of an enum. */
  public static String enumFactory(String attributeName) {
    return camelCase(attributeName) + "Attr";
  }

  /** Returns a type as source code that has imported it would spell it. */
  public static String simple(TypeName type) {
    return type.toString().replaceAll("\\b[a-z][a-z0-9_]*\\.", "");
  }

  /** Returns the class that holds the storage of an enum. */
  public static ClassName enumStorage(TypeElement definition) {
    return beside(definition, "Storage");
  }

  /** Returns {@code index_cast} as {@code indexCast}. */
  public static String camelCase(String name) {
    StringBuilder camel = new StringBuilder();
    for (String word : SEPARATOR.split(name, -1)) {
      camel.append(camel.length() == 0 ? word : capitalize(word));
    }
    return camel.length() == 0 || Character.isDigit(camel.charAt(0))
        ? "op" + camel
        : camel.toString();
  }

  /**
   * Returns a name that a facade's method can have, with a suffix if the plain one is taken by
   * Java.
   */
  public static String method(String name, String suffix) {
    return SourceVersion.isKeyword(name) || RESERVED.contains(name) ? name + suffix : name;
  }

  /** Returns a word with its first letter in upper case. */
  public static String capitalize(String word) {
    return word.isEmpty()
        ? word
        : word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
  }

  /** Returns a class's name with its leading capitals in lower case. */
  public static String decapitalize(String word) {
    int capitals = 0;
    while (capitals < word.length() && Character.isUpperCase(word.charAt(capitals))) {
      capitals++;
    }
    int end =
        capitals > 1 && capitals < word.length() && Character.isLowerCase(word.charAt(capitals))
            ? capitals - 1
            : capitals;
    return word.substring(0, end).toLowerCase(Locale.ROOT) + word.substring(end);
  }

  /** Returns {@code overflowFlags} as {@code OVERFLOW_FLAGS}. */
  public static String constant(String name) {
    return WORD_START.matcher(name).replaceAll("_").toUpperCase(Locale.ROOT);
  }
}
