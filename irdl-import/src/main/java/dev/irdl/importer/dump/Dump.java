package dev.irdl.importer.dump;

import dev.irdl.attribute.FileLocation;
import dev.irdl.diagnostic.DiagnosticException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The records of some TableGen files, and of all that they include. */
public final class Dump {
  private final String name;

  /** A record that several files include is here once, by its name and its place. */
  private final Map<Object, Def> records = new LinkedHashMap<>();

  Dump(String name) {
    this.name = name;
  }

  /** Adds a record, given the others of its file by their names. */
  void add(String recordName, Map<String, Object> fields, Map<String, Def> file) {
    Def def = new Def(this, file, recordName, fields);
    Object key = def.isAnonymous() ? def : List.of(recordName, def.texts("!locs"));
    file.put(recordName, records.computeIfAbsent(key, unused -> def));
  }

  /** Returns the records that derive from a class, in the order of the dump. */
  public List<Def> instancesOf(String tableGenClass) {
    return records.values().stream().filter(each -> each.is(tableGenClass)).toList();
  }

  /** Returns an error about the whole file, which says how to make a good one. */
  public DiagnosticException error(String problem) {
    return error(1, 1, problem);
  }

  DiagnosticException error(int line, int column, String problem) {
    return new DiagnosticException(
        FileLocation.of(name, line, column),
        problem
            + "; make a dump with 'llvm-tblgen --dump-json -I MLIR_INCLUDE_FOLDER MyOps.td -o dump.json'");
  }
}
