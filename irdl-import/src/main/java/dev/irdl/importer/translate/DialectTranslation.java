package dev.irdl.importer.translate;

import dev.irdl.dialect.Context;
import dev.irdl.importer.Gap;
import dev.irdl.importer.cpp.Leaves;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.dump.Dump;
import dev.irdl.importer.folder.SourceFolder;
import dev.irdl.importer.model.Doc;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;

/** Translates one dialect of a dump. */
public final class DialectTranslation {
  private final SortedMap<String, String> files;
  private final List<Gap> gaps;

  public DialectTranslation(
      Dump dump,
      String prefix,
      String packageName,
      Leaves leaves,
      Context context,
      SourceFolder folder) {
    Scope scope = new Scope(dump, find(dump, prefix), packageName, leaves, context, folder);
    Classes classes = new Classes(scope);
    classes.ownDefinitions().stream()
        .filter(Enums::isPlainAttribute)
        .forEach(classes.enums::wrapped);
    Parameters parameters = new Parameters(scope, classes);
    Expressions expressions = new Expressions(scope, classes, parameters);
    Constraints constraints =
        new Constraints(scope, classes, expressions, new Projections(classes, parameters));
    new AttrTranslation(scope, classes, parameters, constraints).writeAll();
    boolean isOpen = scope.dialect.flag("isExtensible") || hasOwnParser(scope.dialect, classes);
    for (Def op : classes.ownOps) {
      Optional<String> obstacle = OpTranslation.obstacle(op);
      if (obstacle.isEmpty()) {
        new OpTranslation(scope, classes, op).write(constraints, expressions);
      } else {
        scope
            .notesOn(prefix + "." + op.text("opName"))
            .add(Gap.Kind.DEFINITION, "it stays unregistered, as " + obstacle.get());
        isOpen = true;
      }
    }
    classes.enums.writeRest();
    isOpen |= !classes.missing.isEmpty();
    files = scope.home.files(doc(scope, classes, isOpen), List.copyOf(scope.directives), isOpen);
    files.replaceAll(scope::stamped);
    gaps = scope.gaps();
  }

  private static Def find(Dump dump, String prefix) {
    List<Def> dialects = dump.instancesOf("Dialect");
    for (Def dialect : dialects) {
      if (dialect.text("name").equals(prefix)) {
        if (!prefix.matches("[A-Za-z_]\\w*")) {
          throw dialect.error("has a name that no dialect can have");
        }
        return dialect;
      }
    }
    List<String> names = dialects.stream().map(each -> each.text("name")).distinct().toList();
    throw dump.error(
        "the dump has no dialect '"
            + prefix
            + "'"
            + (names.isEmpty() ? "" : ", only " + String.join(", ", names)));
  }

  /** A parser in C++ may know more types or attributes than ODS and the table do. */
  private static boolean hasOwnParser(Def dialect, Classes classes) {
    return !classes.tabled.isEmpty()
        || classes.ownDefinitions().stream()
            .map(def -> def.is("TypeDef") ? "Type" : "Attribute")
            .anyMatch(kind -> !dialect.flag("useDefault" + kind + "PrinterParser"));
  }

  private static Doc doc(Scope scope, Classes classes, boolean isOpen) {
    Notes notes = scope.notesOn(scope.prefix);
    if (isOpen) {
      notes.add(
          Gap.Kind.DEFINITION,
          "ops, types and attributes that the dump lacks pass unchecked"
              + (classes.missing.isEmpty()
                  ? ""
                  : ", since it lacks " + String.join(", ", classes.missing)));
    }
    if (Stream.of("Operation", "RegionArg", "RegionResult")
        .anyMatch(place -> scope.dialect.flag("has" + place + "AttrVerify"))) {
      notes.add(Gap.Kind.VERIFIER, "that of its attributes on other ops is in C++");
    }
    if (scope.dialect.flag("hasConstantMaterializer") || scope.dialect.flag("hasCanonicalizer")) {
      notes.add(Gap.Kind.PASSES, "how it makes constants, or its own patterns, are in C++");
    }
    CppApi.note(scope.dialect, List.of(), notes);
    return notes.doc(scope.dialect, "The " + scope.prefix + " dialect.");
  }

  /** Returns the text of each file by its path. */
  public SortedMap<String, String> files() {
    return files;
  }

  public List<Gap> gaps() {
    return gaps;
  }
}
