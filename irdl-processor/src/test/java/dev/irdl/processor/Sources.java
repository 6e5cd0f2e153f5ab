package dev.irdl.processor;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;

/** Completes the source text that tests compile. */
final class Sources {
  private static final String IMPORTS =
      Stream.concat(
              Stream.of("java.util", "java.lang.annotation"),
              Stream.of(
                      "annotation",
                      "assembly",
                      "attribute",
                      "builder",
                      "check",
                      "constraint",
                      "ir",
                      "syntax",
                      "trait")
                  .map(name -> "dev.irdl." + name))
          .map(name -> "import " + name + ".*; ")
          .collect(joining());

  private Sources() {}

  /**
   * Puts the package and the usual imports on the first line, so that no line changes its number.
   */
  static String inPackage(String name, String body) {
    return "package " + name + "; " + IMPORTS + body;
  }

  static String dialect(String packageName, String prefix) {
    return "@dev.irdl.annotation.DialectDef(\"" + prefix + "\") package " + packageName + ";";
  }
}
