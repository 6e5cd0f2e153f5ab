package dev.irdl.trait;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An op that states which of its regions runs next, and which values go there. Analyses and {@code
 * mem2reg} then follow control and data through it. An {@code if} states this:
 *
 * <pre>{@code
 * public List<Successor> entries(Constants known) {
 *   return List.of(Successor.into(thenRegion()), Successor.into(elseRegion()));
 * }
 *
 * public List<Successor> successors(Operation terminator, Constants known) {
 *   return List.of(Successor.past().passing(terminator.getOperands()));
 * }
 * }</pre>
 *
 * <p>The regions run one at a time, and only while the op runs. So a parallel loop or a closure
 * must not implement this. An op that may run a region again is also {@link LoopLike}.
 */
public interface RegionBranch extends OpInterface {
  /** Returns each place where control may go when this op starts. */
  List<Successor> entries(Constants known);

  /**
   * Returns each place where control may go from a terminator that hands it to this op: one that
   * {@linkplain YieldsToParent yields} in one of its regions, or an {@link Exit} at any depth.
   */
  List<Successor> successors(Operation terminator, Constants known);

  /**
   * A place where control goes, and the values that go there.
   *
   * <p>The values are the last operands of the op or the terminator that control comes from. They
   * become the last arguments of the region, or the last results of the op. Of any arguments or
   * results before those, such as a loop's index, nothing is known.
   *
   * @param region the region that runs next, or null if the op is done
   * @param values the values that are passed, or null if this way has no list of them
   */
  record Successor(@Nullable Region region, @Nullable List<Value> values) {
    /** Returns the way to the start of a region. */
    public static Successor into(Region region) {
      return new Successor(region, null);
    }

    /** Returns the way to the op after the one that has the regions. */
    public static Successor past() {
      return new Successor(null, null);
    }

    /** Returns this way with a list of values, which may be empty. */
    public Successor passing(List<? extends Value> values) {
      return new Successor(region, List.copyOf(values));
    }
  }

  /**
   * What is known of the operands of an op or a terminator. It may serve to leave out the ways that
   * cannot be taken, and it is always right to ignore it.
   */
  @FunctionalInterface
  interface Constants {
    /** Knows nothing, so that every way is listed. */
    Constants NONE = operand -> Optional.empty();

    /** Returns the constant that an operand holds, if that is known. */
    Optional<Attribute> of(Value operand);
  }

  /**
   * An op whose lists of passed values can grow and shrink, as a loop's carried values can. That
   * lets a variable that is assigned within it become an SSA value, and lets a pass drop a value
   * that is carried for nothing.
   *
   * <p>An op that loses results is made anew. Wherever it states {@link Successor#passing}, the
   * last operands of the source, and the last arguments or results of the target, must be variadic.
   */
  interface Carrying extends RegionBranch {
    /** Returns whether a value of a type can be passed. */
    default boolean canCarry(Type type) {
      return true;
    }

    /**
     * Readies this op for more results, without changing what it does. An {@code if} adds its
     * missing else branch, so that every way past it has a list of values.
     */
    default void prepareToCarry() {}
  }

  /**
   * A terminator that leaves further than the op around it, as {@code break}, {@code continue} and
   * an early {@code return} do. The ops that it leaves on the way give no results.
   */
  interface Exit extends OpInterface {
    /**
     * Returns the enclosing op that gets control. A {@link FunctionLike} returns the exit's
     * operands, and a {@link RegionBranch} is asked for the exit's {@link RegionBranch#successors}.
     */
    Operation exitTarget();
  }
}
