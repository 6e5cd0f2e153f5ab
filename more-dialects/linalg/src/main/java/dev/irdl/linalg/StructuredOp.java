package dev.irdl.linalg;

import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.TensorType;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.linalg.internal.LoopNest;
import dev.irdl.linalg.internal.Operands;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.Speculatable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A perfect nest of loops as one op. In each iteration, the indexing maps pick an element of each
 * operand, the body gets those, and what it yields replaces the elements of the outputs. The sizes
 * of the loops are those of the dimensions that they index.
 *
 * <p>An op works on buffers, which it updates in place, or on tensors. It then has a result for
 * each output, which gives that result its shape and its first values. Inputs may also be scalars.
 */
@OpBase(traits = RecursiveEffects.class)
public abstract class StructuredOp extends Operation implements HasEffects, Speculatable {
  static final String MAPS = "indexing_maps";

  /** Returns the operands that are only read. */
  public abstract List<Value> inputs();

  /** Returns the operands that are updated. They follow the inputs. */
  public abstract List<Value> outputs();

  /** Returns for each operand the map from the loops' indices to its subscripts. */
  public abstract List<AffineMap> indexingMaps();

  /** Returns what each loop does, from the outermost on. */
  public abstract List<IteratorType> iteratorTypes();

  /** The outputs that are tensors, after all iterations. */
  @Result
  public abstract List<Value> results();

  /** One iteration. It takes an element of each operand, and yields one for each output. */
  @RegionDef(minBlocks = 1, maxBlocks = 1, terminator = YieldOp.class)
  public abstract Region body();

  /**
   * Returns the only result.
   *
   * @throws IllegalStateException if there is not just one, as for an op on buffers
   */
  public Value result() {
    if (getResultCount() != 1) {
      throw new IllegalStateException(
          "'"
              + getName()
              + "' has "
              + getResultCount()
              + " results: one for each output that is a tensor");
    }
    return getResult(0);
  }

  /** Returns the size of each loop, or {@link ShapedType#DYNAMIC} where it is not known. */
  public List<Long> loopSizes() {
    return loops().extents().stream().map(LoopNest.Extent::size).toList();
  }

  final LoopNest loops() {
    return new LoopNest(getOperands(), indexingMaps(), iteratorTypes().size());
  }

  /** Returns whether the op works on buffers, and not on tensors. */
  public boolean isOnBuffers() {
    return hasOperand(BaseMemRefType.class);
  }

  private boolean hasOperand(Class<? extends Type> kind) {
    for (int i = 0; i < getOperandCount(); i++) {
      if (kind.isInstance(getOperand(i).getType())) {
        return true;
      }
    }
    return false;
  }

  /** Returns the rank of the first output. */
  final int outputRank() {
    List<Value> outputs = outputs();
    Verification.INSTANCE.require(!outputs.isEmpty(), "needs an output");
    return Operands.shapeOf(outputs.get(0)).size();
  }

  final List<IteratorType> allParallel() {
    return Collections.nCopies(outputRank(), IteratorType.PARALLEL);
  }

  @Override
  public List<Effect> effects() {
    List<Effect> effects = new ArrayList<>();
    int inputs = inputs().size();
    for (int i = 0; i < getOperandCount(); i++) {
      Value operand = getOperand(i);
      if (operand.getType() instanceof MemRefType) {
        if (i < inputs || body().getEntry().getArgument(i).hasUses()) {
          effects.add(Effect.read(operand));
        }
        if (i >= inputs) {
          effects.add(Effect.write(operand));
        }
      }
    }
    return effects;
  }

  @Override
  public boolean isSpeculatable() {
    return !isOnBuffers();
  }

  @Override
  protected void verify(Verification check) {
    for (Value output : outputs()) {
      check.require(
          Operands.isArray(output.getType()),
          "needs ranked tensors or memrefs as outputs, not %s",
          output.getType());
    }
    check.require(
        getOperandCount() == 0 || isOnBuffers() != hasOperand(TensorType.class),
        "must work either on tensors or on memrefs");
    loops().verifyBounds();
  }

  /** Writes {@code ins(...)} and {@code outs(...)}. */
  final void printOperands(OpPrinter printer) {
    printGroup(printer, " ins(", inputs());
    printGroup(printer, " outs(", outputs());
  }

  private static void printGroup(OpPrinter printer, String opening, List<Value> values) {
    if (!values.isEmpty()) {
      printer.print(opening).values(values).print(" : ").typesOf(values).print(')');
    }
  }

  /** Writes the operands, {@code name = [1, 2]} and the other attributes. */
  final void printWithDimensions(OpPrinter printer, String name, List<Long> dimensions) {
    printOperands(printer);
    printer.print(' ').print(name).print(" = [").list(dimensions, printer::print).print("] ");
    printer.attributesOf(this, name);
  }

  /**
   * Returns the op whose body directly holds another, or null if there is none or it was kept
   * unregistered.
   */
  static @Nullable StructuredOp around(Operation op, Verification check) {
    Operation parent = op.getParentOp();
    if (parent instanceof StructuredOp structured) {
      return structured;
    }
    check.require(
        parent == null
            || (!parent.getDefinition().isRegistered() && parent.getName().startsWith("linalg.")),
        "must be directly inside a structured op, such as 'linalg.generic'");
    return null;
  }
}
