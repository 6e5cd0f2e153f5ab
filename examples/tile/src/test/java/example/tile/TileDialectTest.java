package example.tile;

import static dev.irdl.attribute.Types.F16;
import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.INDEX;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.arith.Arith;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.ModuleOp;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;
import dev.irdl.scf.Scf;
import dev.irdl.testing.FileTests;
import dev.irdl.text.IrPrinter;
import example.tile.kernels.FlashAttention;
import example.tile.kernels.TiledMatmul;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class TileDialectTest {
  static final Context CONTEXT =
      Context.of(Builtin.dialect(), Arith.dialect(), Func.dialect(), Scf.dialect(), Tile.dialect());

  private final IrBuilder b = new IrBuilder();

  @TestFactory
  Stream<DynamicNode> ops() {
    return FileTests.in(Path.of("src/test/resources/ops"))
        .withContext(CONTEXT)
        .coveringOpsOf(Tile.dialect())
        .stream();
  }

  @Test
  void theTiledMatmul() throws IOException {
    assertProgram(TiledMatmul.build(), "matmul");
  }

  @Test
  void flashAttention() throws IOException {
    assertProgram(FlashAttention.build(), "flash-attention");
  }

  private static void assertProgram(ModuleOp module, String name) throws IOException {
    assertThatOp(module).isValid().roundTrips(CONTEXT);
    assertThat(IrPrinter.standard().withGenericForm().print(module))
        .isEqualToNormalizingNewlines(
            Files.readString(Path.of("src/test/resources/generic", name + ".mlir")));
  }

  private static String nextLine() {
    return "TileDialectTest.java:" + (new Throwable().getStackTrace()[1].getLineNumber() + 1);
  }

  @Test
  void shapesAreInferred() {
    Tile.define(
        b,
        FunctionKind.KERNEL,
        "k",
        f -> {
          Value wide = f.parameter("wide", TileType.of(F16, Size.of("M"), Size.of(32)));
          Value square = Tile.matmul(b, wide, Tile.transpose(b, wide));
          assertThat(square.getType()).hasToString("!tile.tile<[M, M] x f32>");
          assertThat(Tile.rowSum(b, wide).getType()).hasToString("!tile.tile<[M, 1] x f16>");
          assertThat(Tile.sub(b, wide, Tile.rowMax(b, wide)).getType()).isEqualTo(wide.getType());
        });
  }

  @Test
  void aShapeMismatchIsReportedAtItsJavaLine() {
    Value wide = Func.define(b, "k").parameter("wide", TileType.of(F16, Size.of(16), Size.of("K")));
    String line = nextLine();
    Runnable mistake = () -> Tile.matmul(b, wide, wide);
    assertThatThrownBy(mistake::run)
        .isInstanceOf(DiagnosticException.class)
        .hasMessageStartingWith(line + ":0: error: cannot build 'tile.matmul': ")
        .hasMessageEndingWith("cannot multiply [16, K] x f16 by [16, K] x f16");
    assertThat(wide.hasUses()).isFalse();
  }

  @Test
  void theVerifierLeadsToTheJavaLine() {
    FunctionScope f = Func.define(b, "k");
    Value tensor = f.parameter("tensor", TensorType.of(F32, Size.of(8), Size.of(8)));
    Value tile = f.parameter("tile", TileType.of(F16, Size.of(8), Size.of(8)));
    Value at = f.parameter("at", INDEX);
    String line = nextLine();
    Tile.store(b, tensor, at, at, tile);
    f.end();
    assertThatThrownBy(f.op()::verify).hasMessageStartingWith(line + ":0: error: 'tile.store'");
  }

  @Test
  void theDialectsOwnFactoriesAndScopesArePassedOver() {
    ModuleOp module = FlashAttention.build();
    Set<String> files = new HashSet<>();
    module.walk(op -> files.add(op.getLocation().filePosition().orElseThrow().file().value()));
    assertThat(files).containsExactlyInAnyOrder("FlashAttention.java", "Blocks.java");
  }
}
