package dev.irdl.irdl.internal.language;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A dialect, or something that is declared within one. Its kind says which clauses it can have. */
public final class Declaration {
  /** What is declared. */
  public enum Kind {
    DIALECT("Dialect"),
    ENUM("Enum"),
    ALIAS("Alias"),
    CONSTRAINT("Constraint"),
    TYPE("Type"),
    ATTRIBUTE("Attribute"),
    OPERATION("Operation"),
    REGION("Region");

    final String keyword;

    Kind(String keyword) {
      this.keyword = keyword;
    }

    List<Clause> clauses() {
      return switch (this) {
        case ENUM, ALIAS -> List.of();
        case DIALECT -> List.of(Clause.SUMMARY);
        case CONSTRAINT -> List.of(Clause.SUMMARY, Clause.PREDICATE);
        case TYPE, ATTRIBUTE ->
            List.of(
                Clause.PARAMETERS,
                Clause.VARIABLES,
                Clause.FORMAT,
                Clause.SUMMARY,
                Clause.PREDICATE);
        case OPERATION ->
            List.of(
                Clause.OPERANDS,
                Clause.RESULTS,
                Clause.ATTRIBUTES,
                Clause.REGION,
                Clause.SUCCESSORS,
                Clause.VARIABLES,
                Clause.FORMAT,
                Clause.SUMMARY,
                Clause.PREDICATE);
        case REGION -> List.of(Clause.ARGUMENTS, Clause.TERMINATOR);
      };
    }
  }

  private final Kind kind;
  private final Text name;
  final Set<Clause> present = EnumSet.noneOf(Clause.class);
  final Map<Clause, List<Text>> texts = new EnumMap<>(Clause.class);
  final Map<Clause, List<NamedConstraint>> members = new EnumMap<>(Clause.class);
  final List<Declaration> children = new ArrayList<>();
  List<Text> cases = List.of();
  @Nullable Expression constraint;

  Declaration(Kind kind, Text name) {
    this.kind = kind;
    this.name = name;
  }

  /** Returns what is declared. */
  public Kind kind() {
    return kind;
  }

  /** Returns the name without its sigil. */
  public Text name() {
    return name;
  }

  /** Returns whether a clause is written, even if it is empty. */
  public boolean has(Clause clause) {
    return present.contains(clause);
  }

  /** Returns the strings or names that a clause gives. */
  public List<Text> texts(Clause clause) {
    return texts.getOrDefault(clause, List.of());
  }

  /** Returns the string or name of a clause that gives one at most. */
  public Optional<Text> text(Clause clause) {
    return texts(clause).stream().findFirst();
  }

  /** Returns the summary, or the empty string. */
  public String summary() {
    return text(Clause.SUMMARY).map(Text::value).orElse("");
  }

  /** Returns the members or variables that a clause lists. */
  public List<NamedConstraint> members(Clause clause) {
    return members.getOrDefault(clause, List.of());
  }

  /** Returns the declarations of a dialect, or the regions of an op. */
  public List<Declaration> children() {
    return children;
  }

  /** Returns the cases of an enum. */
  public List<Text> cases() {
    return cases;
  }

  /** Returns what an alias stands for, or what a {@code Constraint} narrows. */
  public Expression constraint() {
    return requireNonNull(constraint);
  }
}
