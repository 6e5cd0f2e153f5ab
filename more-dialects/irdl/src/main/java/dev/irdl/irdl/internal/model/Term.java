package dev.irdl.irdl.internal.model;

import dev.irdl.attribute.Location;
import dev.irdl.constraint.Constraint;
import dev.irdl.constraint.VarConstraint;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.irdl.internal.language.Expression;
import java.util.List;
import java.util.function.Function;

/**
 * A constraint, with what is needed to build larger ones safely.
 *
 * @param loose the constraint, in which a predicate that was left out never causes a refusal
 * @param strict the constraint to negate, in which such a predicate never causes an acceptance
 * @param size its number of nodes, with shared ones counted at each use
 * @param depth how deeply they nest
 */
public record Term(Constraint loose, Constraint strict, int size, int depth) {
  /** Aliases can double a constraint's size with each line, so the expanded size is limited. */
  private static final int MAX_SIZE = 20_000;

  /** Returns the term of a constraint that has no parts. */
  public static Term of(Constraint constraint) {
    return new Term(constraint, constraint, 1, 0);
  }

  /**
   * Returns the term that a combinator makes of parts.
   *
   * @throws DiagnosticException at the location if it is too large or too deep
   */
  public static Term of(
      List<Term> parts, Function<List<Constraint>, Constraint> combinator, Location location) {
    long size = 1;
    int depth = 0;
    boolean isExact = true;
    for (Term part : parts) {
      size += part.size;
      depth = Math.max(depth, part.depth + 1);
      isExact &= part.isExact();
    }
    if (depth > Expression.MAX_DEPTH) {
      throw tooDeep(location);
    }
    if (size > MAX_SIZE) {
      throw new DiagnosticException(
          location,
          "this constraint has more than "
              + MAX_SIZE
              + " parts once those that it names are written out");
    }
    Constraint loose = combinator.apply(parts.stream().map(Term::loose).toList());
    return new Term(
        loose,
        isExact ? loose : combinator.apply(parts.stream().map(Term::strict).toList()),
        (int) size,
        depth);
  }

  /** Returns the exception for a constraint that nests too deeply. */
  public static DiagnosticException tooDeep(Location location) {
    return new DiagnosticException(
        location,
        "this constraint nests more than "
            + Expression.MAX_DEPTH
            + " deep once those that it names are written out");
  }

  @SuppressWarnings("ReferenceEquality") // Comparing by value would walk every shared part.
  private boolean isExact() {
    return loose == strict;
  }

  /** Returns the term that accepts what this one refuses. */
  public Term negated(Location location) {
    return of(
        List.of(new Term(/* loose= */ strict, /* strict= */ loose, size, depth)),
        parts -> Constraint.not(parts.get(0)),
        location);
  }

  /** Returns a variable that has this bound. */
  public Term asVariable(String name, Location location) {
    return of(List.of(this), parts -> new VarConstraint(name, parts.get(0)), location);
  }
}
