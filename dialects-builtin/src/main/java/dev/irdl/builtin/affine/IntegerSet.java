package dev.irdl.builtin.affine;

import dev.irdl.syntax.AttrParser;
import java.util.List;

/**
 * The points at which some affine conditions all hold: {@code (d0)[s0] : (d0 >= 0, d0 - s0 == 0)}.
 *
 * @param dimCount the number of dimensions
 * @param symbolCount the number of symbols
 * @param conditions the conditions. Where none is given there is the one condition {@code 0 == 0}.
 */
public record IntegerSet(int dimCount, int symbolCount, List<Condition> conditions) {
  /**
   * Says that an expression is zero, or that it is not negative.
   *
   * @param expr the expression
   * @param isEquality whether it must be zero
   */
  public record Condition(AffineExpr expr, boolean isEquality) {
    @Override
    public String toString() {
      return expr + (isEquality ? " == 0" : " >= 0");
    }
  }

  /** Checks that the conditions use only the set's inputs. */
  public IntegerSet {
    conditions =
        conditions.isEmpty()
            ? List.of(new Condition(AffineExpr.constant(0), true))
            : List.copyOf(conditions);
    for (Condition condition : conditions) {
      AffineReader.requireInputs(dimCount, symbolCount, List.of(condition.expr()));
    }
  }

  /**
   * Reads a set. Each condition compares two expressions by {@code ==}, {@code >=} or {@code <=}.
   */
  public static IntegerSet parse(AttrParser parser) {
    NamedInputs inputs = new NamedInputs(parser);
    AffineReader reader = new AffineReader(parser, inputs);
    parser.expect(":");
    return new IntegerSet(
        inputs.dimCount,
        inputs.symbolCount,
        parser.list("(", ")", () -> condition(parser, reader)));
  }

  private static Condition condition(AttrParser parser, AffineReader reader) {
    AffineExpr lhs = reader.expression();
    boolean isEquality = parser.accept("=");
    boolean isAtMost = !isEquality && parser.accept("<");
    if (!(isEquality || isAtMost || parser.accept(">")) || !parser.accept("=")) {
      throw parser.expected("'==', '>=' or '<='");
    }
    AffineExpr rhs = reader.expression();
    return new Condition(isAtMost ? rhs.minus(lhs) : lhs.minus(rhs), isEquality);
  }

  @Override
  public String toString() {
    AffineWriter writer = new AffineWriter().inputs(dimCount, symbolCount).write(" : (");
    for (int i = 0; i < conditions.size(); i++) {
      writer.write(i == 0 ? "" : ", ").write(conditions.get(i).toString());
    }
    return writer.write(")").toString();
  }
}
