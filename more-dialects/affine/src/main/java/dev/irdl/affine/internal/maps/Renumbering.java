package dev.irdl.affine.internal.maps;

import static java.util.Objects.requireNonNull;

import dev.irdl.affine.AppliedMap;
import dev.irdl.affine.internal.rules.Role;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Match;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gathers the distinct operands of a new map, and moves expressions over to them. */
public final class Renumbering {
  private final Map<Value, AffineExpr> dims = new LinkedHashMap<>();
  private final Map<Value, AffineExpr> symbols = new LinkedHashMap<>();

  private Renumbering() {}

  private AffineExpr dim(Value value) {
    return dims.computeIfAbsent(value, unseen -> AffineExpr.dim(dims.size()));
  }

  private AffineExpr symbol(Value value) {
    return symbols.computeIfAbsent(value, unseen -> AffineExpr.symbol(symbols.size()));
  }

  private AppliedMap toMap(List<AffineExpr> results) {
    return new AppliedMap(
        new AffineMap(dims.size(), symbols.size(), results),
        Stream.concat(dims.keySet().stream(), symbols.keySet().stream()).toList());
  }

  /** Returns the results of a map, with an expression in place of each dimension and symbol. */
  static List<AffineExpr> replace(AppliedMap applied, UnaryOperator<AffineExpr> replacement) {
    return applied.results().stream()
        .map(
            result ->
                result.reduce(
                    leaf -> leaf instanceof AffineExpr.Constant ? leaf : replacement.apply(leaf),
                    (binary, lhs, rhs) -> binary.operator().apply(lhs, rhs)))
        .toList();
  }

  /** Returns the map that has the results of several. */
  public static AppliedMap concat(List<AppliedMap> parts) {
    Renumbering all = new Renumbering();
    List<AffineExpr> results = new ArrayList<>();
    for (AppliedMap part : parts) {
      List<AffineExpr> dims = part.dims().stream().map(all::dim).toList();
      List<AffineExpr> symbols = part.symbols().stream().map(all::symbol).toList();
      part.results().forEach(result -> results.add(result.substitute(dims, symbols)));
    }
    return all.toMap(results);
  }

  /** Returns what a map becomes when its expressions are written over values and read back. */
  public static AppliedMap asRead(AppliedMap applied) {
    Renumbering read = new Renumbering();
    return read.toMap(
        replace(
            applied,
            leaf -> {
              Value value = applied.operandFor(leaf).orElseThrow();
              boolean isSymbol =
                  read.symbols.containsKey(value)
                      || (leaf instanceof AffineExpr.Sym && !read.dims.containsKey(value));
              return isSymbol ? read.symbol(value) : read.dim(value);
            }));
  }

  /** Returns whether that text is affine, although a value's first use decides what it is. */
  public static boolean readsBack(AppliedMap applied) {
    return Collections.disjoint(new HashSet<>(applied.dims()), applied.symbols())
        || ifAffine(() -> asRead(applied)).isPresent();
  }

  /**
   * Returns a map in which each operand is used, occurs once, is no constant, and is a symbol just
   * if its role allows that. It returns nothing if that map would not be affine.
   */
  public static Optional<AppliedMap> byRoles(AppliedMap applied, Function<Value, Role> roles) {
    Map<AffineExpr, AffineExpr> replacements = new HashMap<>();
    List<AffineExpr> used = usedInputs(applied);
    Renumbering fresh = new Renumbering();
    // As in MLIR, the inputs that keep their kind come first.
    for (boolean keepsKind : new boolean[] {true, false}) {
      for (AffineExpr input : used) {
        Value value = applied.operandFor(input).orElseThrow();
        boolean wasSymbol = input instanceof AffineExpr.Sym;
        Role role = roles.apply(value);
        boolean isSymbol = role == Role.SYMBOL || (wasSymbol && role != Role.DIMENSION);
        if ((isSymbol == wasSymbol) == keepsKind) {
          replacements.put(
              input,
              Match.constant(value)
                  .flatMap(Evaluation::toExpr)
                  .orElseGet(() -> isSymbol ? fresh.symbol(value) : fresh.dim(value)));
        }
      }
    }
    return ifAffine(
        () -> fresh.toMap(replace(applied, input -> requireNonNull(replacements.get(input)))));
  }

  /** Returns the dimensions and then the symbols that occur in a map, in order. */
  private static List<AffineExpr> usedInputs(AppliedMap applied) {
    Set<AffineExpr> leaves = new HashSet<>();
    applied.results().forEach(result -> result.reduce(leaves::add, (binary, lhs, rhs) -> true));
    return Stream.concat(
            IntStream.range(0, applied.map().dimCount()).mapToObj(AffineExpr::dim),
            IntStream.range(0, applied.map().symbolCount()).mapToObj(AffineExpr::symbol))
        .filter(leaves::contains)
        .toList();
  }

  static Optional<AppliedMap> ifAffine(Supplier<AppliedMap> make) {
    try {
      return Optional.of(make.get());
    } catch (InvalidIrException notAffineOrTooDeep) {
      return Optional.empty();
    }
  }
}
