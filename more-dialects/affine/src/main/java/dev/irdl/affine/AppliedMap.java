package dev.irdl.affine;

import dev.irdl.affine.internal.rules.Role;
import dev.irdl.affine.internal.rules.Roles;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.builtin.syntax.AffineSyntax;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.Optional;

/**
 * An affine map with a value for each of its inputs, such as a loop's bound or the indices of a
 * load.
 *
 * @param map the map
 * @param operands a value for each dimension, and then one for each symbol
 */
public record AppliedMap(AffineMap map, List<Value> operands) {
  /** Checks that there is a value for each input. */
  public AppliedMap {
    operands = List.copyOf(operands);
    AffineSyntax.verify(Verification.INSTANCE, map, operands);
  }

  /** Applies a map to its dimensions and symbols. */
  public static AppliedMap of(AffineMap map, Value... operands) {
    return new AppliedMap(map, List.of(operands));
  }

  /** Returns the map with one constant result. */
  public static AppliedMap of(long constant) {
    return of(AffineMap.of(0, 0, AffineExpr.constant(constant)));
  }

  /** Returns the map whose one result is a value: as a symbol if it is one, else as a dimension. */
  public static AppliedMap of(Value value) {
    return of(
        Roles.glance(value) == Role.SYMBOL
            ? AffineMap.of(0, 1, AffineExpr.symbol(0))
            : AffineMap.identity(1),
        value);
  }

  /** Returns the map whose results are these values, as dimensions. */
  public static AppliedMap identity(List<? extends Value> values) {
    return new AppliedMap(AffineMap.identity(values.size()), List.copyOf(values));
  }

  /** Returns the values of the dimensions. */
  public List<Value> dims() {
    return operands.subList(0, map.dimCount());
  }

  /** Returns the values of the symbols. */
  public List<Value> symbols() {
    return operands.subList(map.dimCount(), operands.size());
  }

  /** Returns the results of the map. */
  public List<AffineExpr> results() {
    return map.results();
  }

  /** Returns other expressions over the same inputs. */
  public AppliedMap withResults(List<AffineExpr> results) {
    return new AppliedMap(new AffineMap(map.dimCount(), map.symbolCount(), results), operands);
  }

  /** Returns the value that an expression stands for, if it is just a dimension or a symbol. */
  public Optional<Value> operandFor(AffineExpr expr) {
    if (expr instanceof AffineExpr.Dim dim) {
      return Optional.of(operands.get(dim.position()));
    }
    return expr instanceof AffineExpr.Sym symbol
        ? Optional.of(operands.get(map.dimCount() + symbol.position()))
        : Optional.empty();
  }

  /** Applies a map to as many values as it has inputs. MLIR lets a loop have others after them. */
  static AppliedMap toFirstOf(AffineMapAttr map, List<Value> values) {
    int inputs = map.map().dimCount() + map.map().symbolCount();
    return new AppliedMap(map.map(), values.subList(0, Math.min(inputs, values.size())));
  }

  AffineMapAttr attribute() {
    return AffineMapAttr.of(map);
  }
}
