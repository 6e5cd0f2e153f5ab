package example.tile.kernels;

import static dev.irdl.attribute.Types.F16;
import static dev.irdl.attribute.Types.INDEX;
import static example.tile.kernels.Blocks.COLUMN;
import static example.tile.kernels.Blocks.SIDE;
import static example.tile.kernels.Blocks.SQUARE;

import dev.irdl.arith.Arith;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.ModuleOp;
import dev.irdl.func.FuncOp;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;
import dev.irdl.scf.ForScope;
import dev.irdl.scf.IfScope;
import dev.irdl.scf.Scf;
import example.tile.FunctionKind;
import example.tile.Size;
import example.tile.TensorType;
import example.tile.Tile;
import java.util.List;

/**
 * Computes attention for several heads without ever holding a whole row of scores. The heads lie
 * side by side, one block wide each. A block of queries attends to its own block of keys and to
 * those before it.
 */
public final class FlashAttention {
  private final IrBuilder b = new IrBuilder();

  private FlashAttention() {}

  /** Returns a module with the kernel and the function {@code attention} that launches it. */
  public static ModuleOp build() {
    return new FlashAttention().module();
  }

  private ModuleOp module() {
    return Builtin.module(
        b,
        module -> {
          FuncOp kernel = Tile.define(b, FunctionKind.KERNEL, "attention_rows", this::kernel);
          Blocks.launcher(b, "attention", kernel);
        });
  }

  private void kernel(FunctionScope f) {
    TensorType sequence = TensorType.of(F16, Size.of("tokens"), Size.of("width"));
    Value queries = f.parameter("queries", sequence);
    Value keys = f.parameter("keys", sequence);
    Value values = f.parameter("values", sequence);
    Value out = f.parameter("out", sequence);
    Value row = f.parameter("row", INDEX);
    Value lowest = Blocks.filled(b, Double.NEGATIVE_INFINITY, COLUMN);
    Value noWeight = Blocks.filled(b, 0, COLUMN);
    Value noSum = Blocks.filled(b, 0, SQUARE);

    try (ForScope heads = Blocks.along(b, queries, 1)) {
      Value head = heads.index();
      Value query = Tile.load(b, queries, row, head, SQUARE);
      ForScope blocks = Blocks.along(b, keys, 0);
      try (blocks) {
        Softmax soFar =
            new Softmax(
                blocks.carry("peak", lowest),
                blocks.carry("weight", noWeight),
                blocks.carry("sum", noSum));
        IfScope visible = Scf.beginIf(b, Arith.cmpi(b, CmpIPredicate.ULE, blocks.index(), row));
        try (visible) {
          Value key = Tile.load(b, keys, blocks.index(), head, SQUARE);
          Value value = Tile.load(b, values, blocks.index(), head, SQUARE);
          visible.yield(absorb(soFar, scores(query, key), value).values());
          visible.beginElse();
          visible.yield(soFar.values());
        }
        blocks.yield(visible.outputs());
      }
      Value mean = Tile.div(b, blocks.output(2), blocks.output(1));
      Tile.store(b, out, row, head, Tile.cast(b, mean, F16));
    }
  }

  private Value scores(Value query, Value key) {
    Value products = Tile.matmul(b, query, Tile.transpose(b, key));
    return Tile.mul(b, products, Blocks.filled(b, 1 / Math.sqrt((double) SIDE), COLUMN));
  }

  /** Takes in one more block, and scales what came before to the new peak. */
  private Softmax absorb(Softmax old, Value scores, Value value) {
    Value peak = Tile.max(b, old.peak(), Tile.rowMax(b, scores));
    Value fade = Tile.exp(b, Tile.sub(b, old.peak(), peak));
    Value weights = Tile.exp(b, Tile.sub(b, scores, peak));
    Value weighted = Tile.matmul(b, Tile.cast(b, weights, F16), value);
    return new Softmax(
        peak,
        Tile.add(b, Tile.mul(b, old.weight(), fade), Tile.rowSum(b, weights)),
        Tile.add(b, Tile.mul(b, old.sum(), fade), weighted));
  }

  /**
   * A softmax over the scores that have been seen so far.
   *
   * @param peak the greatest score of each row, to which the weights are relative
   * @param weight the total weight of each row
   * @param sum the weighted sum of the values
   */
  private record Softmax(Value peak, Value weight, Value sum) {
    List<Value> values() {
      return List.of(peak, weight, sum);
    }
  }
}
