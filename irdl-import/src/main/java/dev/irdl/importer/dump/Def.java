package dev.irdl.importer.dump;

import dev.irdl.diagnostic.DiagnosticException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One TableGen record. A field that is absent or unset reads as empty. */
public final class Def {
  /** The value of a field that names a record. */
  record Reference(String name) {}

  /** The value of a field such as {@code (ins I32:$lhs)}: each argument's value and name. */
  record Dag(List<?> arguments) {}

  /**
   * One argument of a dag.
   *
   * @param def the record, or null if the argument is a string
   * @param text that string
   * @param name the name after the colon, or the empty string
   */
  public record Argument(@Nullable Def def, String text, String name) {}

  private final Dump dump;
  private final Map<String, Def> file;
  private final String name;
  private final Map<String, Object> fields;

  Def(Dump dump, Map<String, Def> file, String name, Map<String, Object> fields) {
    this.file = file;
    this.dump = dump;
    this.name = name;
    this.fields = fields;
  }

  public String name() {
    return name;
  }

  public boolean isAnonymous() {
    return flag("!anonymous");
  }

  public boolean is(String tableGenClass) {
    return list("!superclasses").contains(tableGenClass);
  }

  public String text(String field) {
    return fields.get(field) instanceof String text ? text.strip() : "";
  }

  /** Returns a text with the indentation of its first line. */
  public String block(String field) {
    return fields.get(field) instanceof String text ? text : "";
  }

  public long number(String field) {
    if (fields.get(field) instanceof String) {
      throw error("has text in place of a number in '" + field + "'");
    }
    return fields.get(field) instanceof Long number ? number : 0;
  }

  public boolean flag(String field) {
    return number(field) != 0;
  }

  public boolean has(String field) {
    return fields.containsKey(field);
  }

  /** Returns whether the file of this record has, or includes, a record of some name. */
  public boolean isInFileWith(String other) {
    return file.containsKey(other);
  }

  public Optional<Def> find(String field) {
    return fields.get(field) instanceof Reference other
        ? Optional.of(resolve(other))
        : Optional.empty();
  }

  /** Returns the record in a field that ODS always sets. */
  public Def def(String field) {
    return find(field).orElseThrow(() -> error("lacks '" + field + "'"));
  }

  public List<Def> defs(String field) {
    return list(field).stream()
        .filter(Reference.class::isInstance)
        .map(each -> resolve((Reference) each))
        .toList();
  }

  public List<String> texts(String field) {
    return list(field).stream().filter(String.class::isInstance).map(String.class::cast).toList();
  }

  /** Returns the names of the fields that hold a record of some class, sorted. */
  public List<String> fieldsOf(String tableGenClass) {
    return fields.keySet().stream()
        .filter(field -> find(field).filter(other -> other.is(tableGenClass)).isPresent())
        .sorted()
        .toList();
  }

  public List<Argument> arguments(String field) {
    List<Argument> arguments = new ArrayList<>();
    for (Object each : fields.get(field) instanceof Dag dag ? dag.arguments() : List.of()) {
      if (!(each instanceof List<?> pair) || pair.size() != 2) {
        throw error("has a malformed '" + field + "'");
      }
      arguments.add(
          new Argument(
              pair.get(0) instanceof Reference other ? resolve(other) : null,
              pair.get(0) instanceof String text ? text : "",
              pair.get(1) instanceof String label ? label : ""));
    }
    return arguments;
  }

  /** Returns this record and those that it wraps through a field, the innermost last. */
  public List<Def> chain(String field) {
    List<Def> chain = new ArrayList<>();
    for (Def each = this; each != null; each = each.find(field).orElse(null)) {
      if (chain.contains(each)) {
        throw error("holds itself");
      }
      chain.add(each);
    }
    return chain;
  }

  public DiagnosticException error(String problem) {
    return dump.error("the record '" + name + "' " + problem);
  }

  private Def resolve(Reference other) {
    Def found = file.get(other.name());
    if (found == null) {
      throw error("uses '" + other.name() + "', which is not defined");
    }
    return found;
  }

  private List<?> list(String field) {
    return fields.get(field) instanceof List<?> list ? list : List.of();
  }

  @Override
  public String toString() {
    return name;
  }
}
