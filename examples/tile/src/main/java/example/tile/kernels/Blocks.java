package example.tile.kernels;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.INDEX;

import dev.irdl.arith.Arith;
import dev.irdl.builder.IrBuilder;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Value;
import dev.irdl.scf.ForScope;
import dev.irdl.scf.Scf;
import example.tile.FunctionKind;
import example.tile.Size;
import example.tile.SpreadScope;
import example.tile.Tile;
import java.util.ArrayList;
import java.util.List;

/**
 * What the programs share: they cut tensors into square blocks, and give each core a row of them.
 */
final class Blocks {
  /** The side of a block. Every symbolic size is taken to be a multiple of it. */
  static final long SIDE = 64;

  static final List<Size> SQUARE = List.of(Size.of(SIDE), Size.of(SIDE));
  static final List<Size> COLUMN = List.of(Size.of(SIDE), Size.of(1));

  private Blocks() {}

  /** Builds a tile of {@code f32} whose elements are one number. */
  static Value filled(IrBuilder b, double value, List<Size> shape) {
    return Tile.fill(b, Arith.constant(b, value, F32), shape);
  }

  /** Opens a loop over the first index of each block along one dimension of a tensor. */
  static ForScope along(IrBuilder b, Value tensor, int dimension) {
    return Scf.beginFor(
        b,
        Arith.constant(b, 0, INDEX),
        Tile.dim(b, tensor, dimension),
        Arith.constant(b, SIDE, INDEX));
  }

  /**
   * Defines the function that runs a kernel on each row of blocks of its first tensor. The kernel's
   * last parameter is the first row of its blocks.
   */
  static void launcher(IrBuilder b, String name, FuncOp kernel) {
    Tile.define(
        b,
        FunctionKind.ORCHESTRATION,
        name,
        f -> {
          List<Value> wanted = kernel.body().getEntry().getArguments();
          List<Value> arguments = new ArrayList<>();
          for (Value parameter : wanted.subList(0, wanted.size() - 1)) {
            arguments.add(f.parameter(parameter.getName().orElseThrow(), parameter.getType()));
          }
          Value side = Arith.constant(b, SIDE, INDEX);
          Value count = Arith.divui(b, Tile.dim(b, arguments.get(0), 0), side);
          try (SpreadScope tasks = Tile.beginSpread(b, count)) {
            arguments.add(Arith.muli(b, tasks.task(), side));
            Tile.launch(b, kernel.name(), arguments);
          }
        });
  }
}
