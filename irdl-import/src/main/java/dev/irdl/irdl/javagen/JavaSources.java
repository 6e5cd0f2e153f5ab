package dev.irdl.irdl.javagen;

import dev.irdl.dialect.Dialect;
import dev.irdl.importer.model.UniqueNames;
import dev.irdl.importer.write.JavaPackage;
import dev.irdl.irdl.internal.model.LoadedDialect;
import dev.irdl.irdl.javagen.internal.ClassIndex;
import dev.irdl.irdl.javagen.internal.DialectTranslator;
import dev.irdl.irdl.load.LoadedDialects;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Turns loaded dialects into the annotated sources from which the processor makes compiled ones.
 */
public final class JavaSources {
  private JavaSources() {}

  /**
   * Returns the sources of every loaded dialect in a context, each in a package of its own. Each
   * predicate becomes a method that does not compile until it is filled in, so none need be bound.
   *
   * @param loaded what a loader returned
   * @param parentPackage the package that holds the dialects' packages, or the empty string
   * @return the text of each file by its path, such as {@code cmath/MulOp.java}
   * @throws IllegalArgumentException if Java does not allow the name of the package
   */
  public static SortedMap<String, String> of(LoadedDialects loaded, String parentPackage) {
    ClassIndex classIndex = new ClassIndex(loaded.context());
    UniqueNames packages = new UniqueNames();
    List<DialectTranslator> translators = new ArrayList<>();
    for (Dialect each : loaded.context().dialects()) {
      if (each instanceof LoadedDialect dialect) {
        String name = JavaPackage.nameFor(parentPackage, dialect.name(), packages);
        translators.add(new DialectTranslator(classIndex, dialect, name));
      }
    }
    SortedMap<String, String> files = new TreeMap<>();
    translators.forEach(translator -> files.putAll(translator.files()));
    return files;
  }
}
