package dev.irdl.irdl.javagen;

import dev.irdl.irdl.internal.model.LoadedDialect;
import dev.irdl.irdl.javagen.internal.ClassIndex;
import dev.irdl.irdl.javagen.internal.DialectWriter;
import dev.irdl.irdl.javagen.internal.JavaPackage;
import dev.irdl.irdl.javagen.internal.UniqueNames;
import dev.irdl.irdl.load.LoadedDialects;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;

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
    if (!parentPackage.isEmpty() && !SourceVersion.isName(parentPackage)) {
      throw new IllegalArgumentException("'" + parentPackage + "' cannot name a Java package");
    }
    List<LoadedDialect> dialects =
        loaded.context().dialects().stream()
            .filter(LoadedDialect.class::isInstance)
            .map(LoadedDialect.class::cast)
            .toList();
    ClassIndex classIndex = new ClassIndex(loaded.context());
    UniqueNames packages = new UniqueNames();
    List<JavaPackage> homes = new ArrayList<>();
    for (LoadedDialect dialect : dialects) {
      String name =
          packages.claim(
              UniqueNames.lowerCamel(dialect.name()).toLowerCase(Locale.ROOT),
              "ir",
              word -> word.equals("java"));
      JavaPackage home =
          new JavaPackage(parentPackage.isEmpty() ? name : parentPackage + "." + name, dialect);
      classIndex.add(home);
      homes.add(home);
    }
    SortedMap<String, String> files = new TreeMap<>();
    for (JavaPackage home : homes) {
      new DialectWriter(classIndex, home).write();
      files.putAll(home.files());
    }
    return files;
  }
}
