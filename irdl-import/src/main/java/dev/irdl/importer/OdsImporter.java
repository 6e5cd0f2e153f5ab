package dev.irdl.importer;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.importer.cpp.Leaves;
import dev.irdl.importer.dump.Dump;
import dev.irdl.importer.dump.DumpReader;
import dev.irdl.importer.folder.SourceFolder;
import dev.irdl.importer.model.UniqueNames;
import dev.irdl.importer.translate.DialectTranslation;
import dev.irdl.importer.write.JavaPackage;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Turns a dialect's ODS into annotated Java. An importer is immutable, and each method that sets
 * something returns a new one.
 *
 * <pre>{@code
 * OdsImport result =
 *     OdsImporter.of(Context.discover())
 *         .inPackage("com.acme")
 *         .read("gpu", Source.read(Path.of("gpu.json")), Path.of("src/main/java"));
 * result.write();
 * result.gaps().forEach(System.out::println);
 * }</pre>
 */
public final class OdsImporter {
  private final Context context;
  private final Leaves leaves;
  private final String parentPackage;

  private OdsImporter(Context context, Leaves leaves, String parentPackage) {
    this.context = context;
    this.leaves = leaves;
    this.parentPackage = parentPackage;
  }

  /** Returns an importer whose sources refer to the compiled dialects of a context. */
  public static OdsImporter of(Context context) {
    return new OdsImporter(context, Leaves.standard(), "");
  }

  /** Puts the dialect's package inside another. By default it is at the top. */
  public OdsImporter inPackage(String parent) {
    return new OdsImporter(context, leaves, parent);
  }

  /**
   * Adds a table that says what fragments of C++ mean. Its entries are tried before earlier ones.
   *
   * @throws DiagnosticException at an entry that is malformed
   */
  public OdsImporter withLeaves(Source table) {
    return new OdsImporter(context, leaves.with(table), parentPackage);
  }

  /** Adds one entry, such as {@code isWide($_self)} for {@code @com.acme.Wide}. */
  public OdsImporter withLeaf(String cpp, String java) {
    return withLeaves(Source.of("leaf", (cpp + " => " + java).replaceAll("\\s*\\R\\s*", " ")));
  }

  /**
   * Translates one dialect, and writes nothing yet.
   *
   * @param dialect the dialect's name in IR
   * @param dump what {@code llvm-tblgen --dump-json} wrote
   * @param folder the root of the sources, which need not exist. Hand-written pieces and dialects
   *     that were imported before are found there.
   * @throws DiagnosticException if the file is no dump, or lacks the dialect
   * @throws IllegalArgumentException if Java does not allow the name of the package
   * @throws IOException if the folder cannot be read
   */
  public OdsImport read(String dialect, Source dump, Path folder) throws IOException {
    String name = JavaPackage.nameFor(parentPackage, dialect, new UniqueNames());
    Dump records = DumpReader.read(dump);
    SourceFolder existing = SourceFolder.read(folder, name);
    DialectTranslation translation =
        new DialectTranslation(records, dialect, name, leaves, context, existing);
    return new OdsImport(existing, translation.files(), translation.gaps());
  }
}
