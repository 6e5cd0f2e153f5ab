package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import dev.irdl.dialect.Context;
import dev.irdl.importer.Gap;
import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.cpp.Leaves;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.dump.Dump;
import dev.irdl.importer.folder.HandWritten;
import dev.irdl.importer.folder.SourceFolder;
import dev.irdl.importer.folder.Stamp;
import dev.irdl.importer.model.UniqueNames;
import dev.irdl.importer.write.JavaPackage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What every part of the translation of one dialect shares. */
final class Scope {
  final Dump dump;
  final Def dialect;
  final String prefix;
  final Leaves leaves;
  final Context context;
  final SourceFolder folder;
  final JavaPackage home;

  /** The C++ namespace of the dialect with its closing colons, or the empty string. */
  final String namespace;

  /** The classes whose custom directives the formats use. */
  final Set<ClassName> directives = new LinkedHashSet<>();

  /** The interfaces that check the ops that have them. */
  final Set<String> verifyingInterfaces;

  private final Set<String> factories = new HashSet<>();
  private final List<Gap> gaps = new ArrayList<>();
  private final Map<String, Map.Entry<String, String>> origins = new HashMap<>();

  Scope(
      Dump dump,
      Def dialect,
      String packageName,
      Leaves leaves,
      Context context,
      SourceFolder folder) {
    this.dump = dump;
    this.dialect = dialect;
    this.prefix = dialect.text("name");
    this.leaves = leaves;
    this.context = context;
    this.folder = folder;
    this.verifyingInterfaces =
        dump.instancesOf("Interface").stream()
            .filter(Traits::verifies)
            .map(Traits::name)
            .collect(Collectors.toSet());
    this.home = new JavaPackage(packageName, prefix);
    this.namespace = Cpp.shortName(dialect.text("cppNamespace") + "::");
  }

  /** Returns whether a record belongs to the dialect, given the field that names a dialect. */
  boolean owns(Def def, String field) {
    return def.find(field).filter(other -> other.text("name").equals(prefix)).isPresent();
  }

  boolean keepsPropertiesInDictionary() {
    return dialect.has("usePropertiesForAttributes") && !dialect.flag("usePropertiesForAttributes");
  }

  /** Returns the names that C++ within the dialect could mean by one, the nearest first. */
  List<String> candidates(String name) {
    List<String> names = new ArrayList<>(List.of(namespace + name));
    for (int end = namespace.lastIndexOf("::", namespace.length() - 3);
        end > 0;
        end = namespace.lastIndexOf("::", end - 1)) {
      names.add(namespace.substring(0, end + 2) + name);
    }
    names.add(name);
    return names;
  }

  /** Names the class for a C++ class, and its base if a person has taken it over. */
  ClassName claim(String cppClass, String wanted) {
    ClassName name = home.claim(wanted, "Def");
    home.reserve(fileOf(name).simpleName());
    if (!name.simpleName().endsWith("Op")) {
      factories.add(UniqueNames.upperCamel(name.simpleName()));
    }
    origins.put(fileOf(name).simpleName(), Map.entry(cppClass, name.simpleName()));
    return name;
  }

  /** Takes the name of an op's factory, and returns another if the usual one is taken. */
  Optional<String> claimFactory(String opName) {
    String name = opName;
    for (int number = 2;
        factories.contains(UniqueNames.upperCamel(name))
            || factories.contains(UniqueNames.upperCamel(name + "Builder"));
        number++) {
      name = UniqueNames.lowerCamel(opName) + number;
    }
    factories.addAll(
        List.of(UniqueNames.upperCamel(name), UniqueNames.upperCamel(name + "Builder")));
    return Optional.of(name).filter(chosen -> !chosen.equals(opName));
  }

  /** Returns the class that the importer writes for a definition. */
  ClassName fileOf(ClassName definition) {
    return folder.takenOver(definition).isPresent()
        ? definition.peerClass(definition.simpleName() + HandWritten.BASE)
        : definition;
  }

  String stamped(String path, String source) {
    Map.Entry<String, String> origin =
        origins.getOrDefault(path.replaceAll(".*/|\\.java$", ""), Map.entry("", ""));
    return Stamp.on(source, origin.getKey(), origin.getValue());
  }

  /** Starts the list of what one op, type or attribute lacks. */
  Notes notesOn(String subject) {
    return new Notes(subject, gaps);
  }

  List<Gap> gaps() {
    return gaps.stream().sorted(Comparator.comparing(Gap::subject)).toList();
  }
}
