package dev.irdl.importer.model;

import java.util.List;
import java.util.Optional;

/** The classes that imported sources use, and that the table may name without their package. */
public final class Library {
  private static final List<String> PACKAGES =
      List.of(
          "dev.irdl.attribute",
          "dev.irdl.builtin",
          "dev.irdl.builtin.check",
          "dev.irdl.check",
          "dev.irdl.ir",
          "dev.irdl.symbol",
          "dev.irdl.trait",
          "java.lang",
          "java.util");

  private Library() {}

  public static Optional<Class<?>> find(String simpleName) {
    for (String name : PACKAGES) {
      try {
        return Optional.of(
            Class.forName(name + "." + simpleName, false, Library.class.getClassLoader()));
      } catch (ClassNotFoundException | NoClassDefFoundError absent) {
        // The error comes from a file system that ignores case. The next package may have it.
      }
    }
    return Optional.empty();
  }
}
