package example.tile.kernels;

import static dev.irdl.attribute.Types.F16;
import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.I1;
import static dev.irdl.attribute.Types.INDEX;
import static example.tile.kernels.Blocks.SIDE;
import static example.tile.kernels.Blocks.SQUARE;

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
import example.tile.LoadOpBuilder;
import example.tile.MemorySpace;
import example.tile.Size;
import example.tile.TensorType;
import example.tile.Tile;
import java.util.List;

/** Computes {@code out = lhs * rhs} block by block, or adds that product to {@code out}. */
public final class TiledMatmul {
  private static final long BLOCK_BYTES = SIDE * SIDE * 2;

  private final IrBuilder b = new IrBuilder();

  private TiledMatmul() {}

  /** Returns a module with the kernel and the function {@code matmul} that launches it. */
  public static ModuleOp build() {
    return new TiledMatmul().module();
  }

  private ModuleOp module() {
    return Builtin.module(
        b,
        module -> {
          FuncOp kernel = Tile.define(b, FunctionKind.KERNEL, "matmul_rows", this::kernel);
          Blocks.launcher(b, "matmul", kernel);
        });
  }

  private void kernel(FunctionScope f) {
    Value lhs = f.parameter("lhs", TensorType.of(F16, Size.of("M"), Size.of("K")));
    Value rhs = f.parameter("rhs", TensorType.of(F16, Size.of("K"), Size.of("N")));
    Value out = f.parameter("out", TensorType.of(F32, Size.of("M"), Size.of("N")));
    Value accumulate = f.parameter("accumulate", I1);
    Value row = f.parameter("row", INDEX);

    try (ForScope columns = Blocks.along(b, rhs, 1)) {
      Value column = columns.index();
      IfScope start = Scf.beginIf(b, accumulate);
      try (start) {
        start.yield(Tile.load(b, out, row, column, SQUARE));
        start.beginElse();
        start.yield(Blocks.filled(b, 0, SQUARE));
      }
      ForScope inner = Blocks.along(b, lhs, 1);
      try (inner) {
        Value sum = inner.carry("sum", start.output());
        Value left = load(lhs, row, inner.index(), MemorySpace.LEFT, 0);
        Value right = load(rhs, inner.index(), column, MemorySpace.RIGHT, 1);
        inner.yield(Tile.add(b, sum, Tile.matmul(b, left, right)));
      }
      Tile.store(b, out, row, column, inner.output());
    }
  }

  /** Loads a block into an input of the matrix unit, which reads its right input by columns. */
  private Value load(Value tensor, Value row, Value column, MemorySpace space, int id) {
    LoadOpBuilder load =
        Tile.loadBuilder(tensor, row, column, SQUARE)
            .buffer(Tile.bufferAttr(space, Size.of(0), BLOCK_BYTES, id));
    if (space == MemorySpace.RIGHT) {
      load.view(Tile.viewAttr(SQUARE, List.of(Size.of(1), Size.of(SIDE)), Size.of(0)));
    }
    return load.insert(b).tile();
  }
}
