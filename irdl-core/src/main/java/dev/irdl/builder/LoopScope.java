package dev.irdl.builder;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.trait.ConstantLike;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The scope of a loop with loop-carried values, like the {@code iter_args} of {@code scf.for}. Its
 * body is the op's last region.
 */
public abstract class LoopScope extends YieldingScope {
  // Values are only ever added, so a view of the first few is a snapshot that costs no copy.
  private Value[] carried = {};
  private int count;
  private @Nullable Operation lastYield;
  private @Nullable Operation lastExit;

  /** Opens the scope as {@link Scope#Scope} does. */
  protected LoopScope(IrBuilder builder, OpBuilder<?, ?> unbuilt) {
    super(builder, Kind.LOOP, unbuilt);
  }

  /**
   * Makes the op carry one more value, and returns the block argument that stands for it. By
   * default that is a last operand of the op and a last argument of its first region.
   */
  protected Value addCarried(Value initial, Location location) {
    op().insertOperand(op().getOperandCount(), initial);
    return op().getRegion(0).getEntry().addArgument(initial.getType(), location);
  }

  /**
   * Adds a loop-carried value, and returns the block argument that holds it in each iteration. The
   * yield gives its next value, and the output with the same index is its final value.
   *
   * @param initial its value in the first iteration, which must be defined before the loop. A
   *     constant that was built inside the loop is moved in front of it, so {@code carry("sum",
   *     Arith.constant(b, 0, I64))} works.
   */
  public final Value carry(String name, Value initial) {
    requireOpen("carry a value");
    if (lastYield != null && !lastYield.isErased()) {
      throw error("cannot carry '%s': %s has already yielded", name, lastYield);
    }
    if (hasSettledOutputs()) {
      throw error("cannot carry '%s': a break or a continue has given no value for it", name);
    }
    Block outside = op().getBlock();
    Operation maker = initial.getDefiningOp();
    boolean hoist =
        outside != null
            && maker != null
            && maker.as(ConstantLike.class).isPresent()
            && !maker.isErased()
            && op().contains(maker);
    String fault = hoist || outside == null ? null : Placement.faultOf(initial, outside, op());
    if (fault != null) {
      throw error("cannot start '%s' from %s: %s", name, initial, fault);
    }
    Value current = addCarried(initial, builder().location());
    if (hoist) {
      hoist(requireNonNull(maker));
    }
    current.setName(name);
    if (count == carried.length) {
      carried = Arrays.copyOf(carried, 2 * count + 4);
    }
    carried[count++] = current;
    return current;
  }

  private void hoist(Operation constant) {
    if (constant.equals(builder().save().before)) {
      builder().moveAfter(constant);
    }
    constant.moveBefore(op());
  }

  /** Returns what {@link #carry} has returned so far. */
  public final List<Value> carried() {
    return Collections.unmodifiableList(Arrays.asList(carried).subList(0, count));
  }

  /**
   * Leaves this loop from any depth within it, as {@code break} does. What is built after this in
   * the same block is dropped.
   *
   * @param outputs a value for each of the loop's outputs. Variables need none.
   */
  public final void breaks(Value... outputs) {
    breaks(List.of(outputs));
  }

  /** Leaves this loop, as {@link #breaks(Value...)} does. */
  public final void breaks(List<? extends Value> outputs) {
    requireOpen("break");
    if (!Value.typesOf(outputs).equals(outputTypes())) {
      throw error("cannot break with %s: it gives %s", Value.typesOf(outputs), outputTypes());
    }
    lastExit = EarlyExits.insertBreak(this, outputs);
  }

  /**
   * Ends this iteration from any depth within the body, as {@code continue} does. What is built
   * after this in the same block is dropped.
   *
   * @param next the next of each carried value. Variables need none.
   */
  public final void continues(Value... next) {
    continues(List.of(next));
  }

  /** Ends this iteration, as {@link #continues(Value...)} does. */
  public final void continues(List<? extends Value> next) {
    requireOpen("continue");
    if (!bodyOf(op()).contains(builder().blockOrNull())) {
      throw error("cannot continue here: the builder is not in its body");
    }
    if (!Value.typesOf(next).equals(Value.typesOf(carried()))) {
      throw error("cannot continue with %s: it carries %s", Value.typesOf(next), describeCarried());
    }
    lastExit = EarlyExits.insertContinue(this, next);
  }

  static Region bodyOf(Operation loop) {
    return loop.getRegion(loop.getRegionCount() - 1);
  }

  /** Returns whether a break or a continue has given values, so that the outputs are settled. */
  protected final boolean hasSettledOutputs() {
    return lastExit != null && !lastExit.isErased();
  }

  /** Returns the types of the outputs as far as they are known: by default, the carried values'. */
  protected List<Type> outputTypes() {
    return Value.typesOf(carried());
  }

  /** Returns whether a terminator is the one that {@link #yieldOf} builds. */
  private boolean isYield(Operation terminator) {
    return terminator.getDefinition().equals(yieldOf(List.of()).definition());
  }

  @Override
  protected void checkTerminator(Operation terminator) {
    if (isYield(terminator) && !terminator.getOperandTypes().equals(Value.typesOf(carried()))) {
      throw error(
          "cannot yield %s: it carries %s", terminator.getOperandTypes(), describeCarried());
    }
  }

  @Override
  protected void terminated(Operation terminator) {
    if (isYield(terminator)) {
      lastYield = terminator;
    }
  }

  @Override
  protected OpBuilder<?, ?> terminatorFor(Block block) {
    if (count > 0) {
      throw error("cannot end without a yield: it carries %s", describeCarried());
    }
    return yieldOf(List.of());
  }

  /** Gives the op a result for each carried value. */
  @Override
  protected void complete() {
    int first = op().getResultCount();
    op().addResults(Value.typesOf(carried()));
    for (int i = 0; i < count; i++) {
      op().getResult(first + i).setName(carried[i].getName().orElse(null));
    }
  }

  private List<String> describeCarried() {
    return carried().stream()
        .map(value -> value.getName().orElse("_") + ": " + value.getType())
        .toList();
  }
}
