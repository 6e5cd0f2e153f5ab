package dev.irdl.irdl.internal.load;

import dev.irdl.attribute.Location;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Terminator;
import dev.irdl.irdl.internal.language.Text;
import dev.irdl.irdl.internal.model.AliasesAndEnums;
import dev.irdl.irdl.internal.model.LoadedDefinition;
import dev.irdl.irdl.internal.model.LoadedDialect;
import dev.irdl.spi.signature.Signature;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A dialect whose names are known, so that others can refer to it, but whose constraints have not
 * been read.
 */
abstract class PendingDialect {
  final Linker linker;
  final String name;
  final Location location;

  /** The types and attributes, by their names after a sigil. */
  final Map<String, LoadedDefinition> definitions = new LinkedHashMap<>();

  private final Map<String, Supplier<OpDefinition.Builder>> ops = new LinkedHashMap<>();

  PendingDialect(Linker linker, Text name) {
    this.linker = linker;
    this.name = name.value();
    this.location = name.location();
  }

  /** Reads the aliases, and returns them with the enums. */
  abstract AliasesAndEnums vocabulary();

  /** Refuses a name that has been taken, and else takes it. */
  static void claim(Map<String, Location> taken, Text name) {
    Location first = taken.putIfAbsent(name.value(), name.location());
    if (first != null) {
      throw name.error("'" + name.value() + "' is defined twice")
          .withNote(first, "it was first defined here");
    }
  }

  final LoadedDefinition addDefinition(
      String localName,
      boolean isType,
      List<String> parameters,
      Supplier<LoadedDefinition.Content> reader) {
    LoadedDefinition definition =
        new LoadedDefinition(
            name,
            localName,
            isType,
            parameters,
            reader,
            linker.attachments.modelsOf((isType ? "!" : "#") + name + "." + localName));
    definitions.put((isType ? "!" : "#") + localName, definition);
    return definition;
  }

  final void addOp(String localName, Supplier<OpDefinition.Builder> reader) {
    ops.put(localName, reader);
  }

  final Set<String> opNames() {
    return ops.keySet();
  }

  /** Returns a signature, or a located error where a member has the name of the stored sizes. */
  static Signature build(Signature.Builder members, Location location) {
    try {
      return members.sizesInDictionary().build();
    } catch (IllegalArgumentException e) {
      throw new DiagnosticException(location, String.valueOf(e.getMessage()));
    }
  }

  final Dialect finish() {
    AliasesAndEnums vocabulary = vocabulary();
    definitions.values().forEach(LoadedDefinition::signature);
    List<OpDefinition> built = new ArrayList<>();
    ops.forEach(
        (localName, reader) -> {
          OpDefinition.Builder op = reader.get();
          linker.attachments.applyTo(op, name, localName);
          built.add(
              (linker.terminators.contains(name + "." + localName)
                      ? op.trait(new Terminator())
                      : op)
                  .build());
        });
    return LoadedDialect.of(
        name,
        built,
        List.copyOf(definitions.values()),
        vocabulary,
        linker.attachments.hooksOf(name));
  }
}
