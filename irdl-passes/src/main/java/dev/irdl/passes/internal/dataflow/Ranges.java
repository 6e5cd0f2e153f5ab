package dev.irdl.passes.internal.dataflow;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.ForwardAnalysis;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.passes.dataflow.IntegerRangeAnalysis;
import dev.irdl.passes.dataflow.Transfer;
import dev.irdl.passes.internal.flow.FlowGraph;
import dev.irdl.rewrite.ConstantMaterializer;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.ConstantLike;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One run of an {@link IntegerRangeAnalysis}. A fact is empty if the value may be anything, or is
 * no integer.
 */
public final class Ranges implements ForwardAnalysis<Optional<IntegerRange>> {
  private final OpTable<HasIntegerRanges> rules;

  /** The kinds of op that have given ranges, whose dialects may make integer constants. */
  private final Set<OpDefinition> bounded = new LinkedHashSet<>();

  public Ranges(OpTable<HasIntegerRanges> rules) {
    this.rules = rules;
  }

  public static IntegerRange orFull(Optional<IntegerRange> fact, Value value) {
    return fact.isPresent() ? fact.get() : IntegerRange.full(value.getType());
  }

  @Override
  public Optional<IntegerRange> top() {
    return Optional.empty();
  }

  @Override
  public Optional<IntegerRange> join(Optional<IntegerRange> a, Optional<IntegerRange> b) {
    return a.isPresent() && b.isPresent() ? factOf(a.get().union(b.get())) : top();
  }

  @Override
  public Optional<IntegerRange> widen(
      Optional<IntegerRange> previous, Optional<IntegerRange> next) {
    return factOf(previous.orElseThrow().widenedTo(next.orElseThrow()));
  }

  private Optional<IntegerRange> factOf(IntegerRange range) {
    return range.isFull() ? top() : Optional.of(range);
  }

  @Override
  public Optional<Attribute> constantOf(Optional<IntegerRange> fact, Type type) {
    return fact.filter(IntegerRange::isConstant)
        .map(range -> IntegerAttr.wrapping(range.signedMin(), type));
  }

  @Override
  public void transfer(Operation op, Transfer<Optional<IntegerRange>> facts) {
    IntegerRange constant = op.getResultCount() == 1 ? ofConstant(op.getResult(0)) : null;
    HasIntegerRanges rule = ruleFor(op);
    if (constant != null) {
      facts.set(op.getResult(0), Optional.of(constant));
    } else if (rule != null) {
      HasIntegerRanges.Ranges operands = operand -> orFull(facts.get(operand), operand);
      for (Value output : facts.outputs()) {
        if (IntegerRange.supports(output.getType())) {
          facts.set(output, factOf(checked(rule.rangeOf(output, operands), output, op)));
        }
      }
    } else {
      return;
    }
    bounded.add(op.getDefinition());
  }

  private static IntegerRange checked(IntegerRange range, Value value, Operation op) {
    if (range.width() != Types.bitWidth(value.getType())) {
      throw op.error(
          "has a range of " + range.width() + " bits for a value of type " + value.getType());
    }
    return range;
  }

  private static @Nullable IntegerRange ofConstant(Value value) {
    return ConstantLike.valueOf(value) instanceof IntegerAttr number
            && IntegerRange.supports(value.getType())
        ? IntegerRange.constant(
            value.getType(), number.fitsLong() ? number.longValue() : number.value().longValue())
        : null;
  }

  private @Nullable HasIntegerRanges ruleFor(Operation op) {
    HasIntegerRanges listed = rules.find(op);
    HasIntegerRanges rule = listed != null ? listed : op.as(HasIntegerRanges.class).orElse(null);
    for (int i = 0; rule != null && i < op.getOperandCount(); i++) {
      if (op.getOperand(i).getType() instanceof IntegerType type && !IntegerRange.supports(type)) {
        return null;
      }
    }
    return rule;
  }

  /** Replaces each integer that has one possible value, and lets ops simplify themselves. */
  public void optimize(Operation root) {
    ForwardSolver<Optional<IntegerRange>> facts = ForwardSolver.solve(FlowGraph.of(root), this);
    Rewriter rewriter = new Rewriter();
    HasIntegerRanges.Ranges ranges =
        value -> {
          IntegerRange constant = ofConstant(value);
          return constant != null ? constant : orFull(facts.of(value).orElse(top()), value);
        };
    new ConstantReplacement<>(facts, this::materialize)
        .replaceAll(
            root,
            op -> {
              HasIntegerRanges rule = ruleFor(op);
              if (rule != null) {
                rewriter.startAt(op);
                rule.simplify(ranges, rewriter);
              }
            });
  }

  /** Prefers the dialect of the value's own op. A block argument has none, nor may a loop. */
  private Optional<Operation> materialize(Value value, Optional<IntegerRange> fact) {
    Attribute constant = constantOf(fact, value.getType()).orElse(null);
    if (constant == null) {
      return Optional.empty();
    }
    Function<OpDefinition, Optional<Operation>> inDialectOf =
        definition ->
            definition
                .findTrait(ConstantMaterializer.class)
                .flatMap(materializer -> materializer.materialize(constant, value.getType()));
    return Optional.ofNullable(value.getDefiningOp())
        .map(Operation::getDefinition)
        .flatMap(inDialectOf)
        .or(() -> bounded.stream().map(inDialectOf).flatMap(Optional::stream).findFirst());
  }
}
