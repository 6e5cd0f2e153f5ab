package dev.irdl.tests.irdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.MemRefElement;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.irdl.load.DialectLoader;
import dev.irdl.pass.Pass;
import dev.irdl.passes.conversion.Conversion;
import dev.irdl.passes.conversion.ConversionTarget;
import dev.irdl.passes.conversion.TypeConverter;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.passes.pipeline.Pipeline;
import dev.irdl.rewrite.ConstantMaterializer;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Inlinable;
import dev.irdl.rewrite.Match;
import dev.irdl.rewrite.Pattern;
import dev.irdl.symbol.Symbol;
import dev.irdl.text.IrParser;
import dev.irdl.trait.CallLike;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.ConstantLike;
import dev.irdl.trait.Effect;
import dev.irdl.trait.FunctionLike;
import dev.irdl.trait.HasEffects;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.LoopLike;
import dev.irdl.trait.Pure;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.ReturnLike;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A dialect that is loaded from text, and given Java by name, is served by every stock pass. */
class LoadedBehaviourTest {
  private Source toy;
  private Context context;

  private record Function(Operation op) implements FunctionLike {
    @Override
    public FunctionType functionType() {
      return (FunctionType) op.getAttribute("type").orElseThrow();
    }

    @Override
    public void setFunctionType(FunctionType type) {
      op.setAttribute("type", type);
    }

    @Override
    public Region body() {
      return op.getRegion(0);
    }
  }

  private record Call(Operation op) implements CallLike {
    @Override
    public SymbolRefAttr calledSymbol() {
      return (SymbolRefAttr) op.getAttribute("callee").orElseThrow();
    }

    @Override
    public List<Value> callArguments() {
      return op.getOperands();
    }
  }

  private final class Constants implements ConstantMaterializer {
    @Override
    public Optional<Operation> materialize(Attribute value, Type type) {
      return Optional.of(
          new OpDraft(context.findOp("toy.constant").orElseThrow()).set("value", value).create());
    }
  }

  private static final class WeightCheck implements Dialect.AttributeVerifier {
    @Override
    public void verify(Operation op, String name, Attribute value, Verification check) {
      check.require(value instanceof IntegerAttr, "needs a number as its '%s'", name);
    }

    @Override
    public void verifyParameter(
        Operation function, int index, String name, Attribute value, Verification check) {
      check.require(value instanceof IntegerAttr, "needs a number on parameter %s", index);
    }

    @Override
    public void verifyResult(
        Operation function, int index, String name, Attribute value, Verification check) {
      check.require(value instanceof IntegerAttr, "needs a number on result %s", index);
    }
  }

  private static final Pattern DOUBLE_NEGATION =
      Pattern.on(
          Operation.class,
          (op, rewriter) -> {
            Operation inner = op.getOperand(0).getDefiningOp();
            if (inner == null || !inner.getName().equals("toy.negate")) {
              return false;
            }
            rewriter.replace(op, inner.getOperand(0));
            return true;
          });

  private static Fold foldSum(Operation add) {
    OptionalLong lhs = Match.integer(add.getOperand(0));
    OptionalLong rhs = Match.integer(add.getOperand(1));
    return lhs.isPresent() && rhs.isPresent()
        ? Fold.to(IntegerAttr.of(lhs.getAsLong() + rhs.getAsLong(), Types.I32))
        : Fold.none();
  }

  @BeforeEach
  void load() throws IOException {
    toy = Source.read(Path.of("src/test/resources/loaded/toy.irdl"));
    // snippet: behaviour
    DialectLoader loader =
        DialectLoader.of(Context.discover())
            .withTraits("toy", new Inlinable(), new Constants())
            .withTraits("toy.add", new Pure(), new Commutative())
            .withInterface("toy.add", Foldable.class, op -> () -> foldSum(op))
            .withCanonicalForms("toy.negate", DOUBLE_NEGATION)
            .withInterface(
                "toy.load", HasEffects.class, op -> () -> List.of(Effect.read(op.getOperand(0))))
            .withInterface("toy.repeat", LoopLike.class, op -> op::getRegions)
            .withInterface("toy.call", CallLike.class, Call::new)
            .withAttributeInterface("!toy.cell", MemRefElement.class, type -> type::getDefinition)
            .withHook("toy", new WeightCheck());
    // end snippet
    context =
        loader
            .withTraits("toy.constant", new Pure())
            .withInterface(
                "toy.constant",
                ConstantLike.class,
                op -> () -> op.getAttribute("value").orElseThrow())
            .withTraits("toy.negate", new Pure())
            .withInterface(
                "toy.store", HasEffects.class, op -> () -> List.of(Effect.write(op.getOperand(1))))
            .withTraits("toy.repeat", new RecursiveEffects())
            .withTraits("toy.function", new IsolatedFromAbove(), new Symbol())
            .withInterface("toy.function", FunctionLike.class, Function::new)
            .withTraits("toy.return", new ReturnLike())
            .load(toy)
            .context();
  }

  private Operation parse(String text) {
    return IrParser.of(context).parse(text);
  }

  private static String function(String name, String body) {
    return "\"toy.function\"() ({ ^entry(%x: i32): "
        + body
        + " }) {sym_name = \""
        + name
        + "\", type = (i32) -> i32} : () -> ()\n";
  }

  private static String withCell(String body) {
    return "func.func @f(%x: i32, %cell: !toy.cell) { " + body + "\nreturn }";
  }

  private void assertTurns(String pipeline, String before, String after) {
    Operation module = parse(before);
    PassManager.parse(pipeline).run(module);
    assertThat(module.toString()).isEqualTo(parse(after).toString());
  }

  @Test
  void opsFoldToConstantsOfTheirOwnDialect() {
    assertTurns(
        "canonicalize",
        function(
            "f",
            "%a = toy.constant 2 : i32 %b = toy.constant 3 : i32 %c = toy.add %a, %b toy.return %c"),
        function("f", "%c = toy.constant 5 : i32 toy.return %c"));
  }

  @Test
  void canonicalFormsApplyAndDeadOpsGo() {
    assertTurns(
        "canonicalize",
        function("f", "%a = toy.negate %x %b = toy.negate %a toy.return %b"),
        function("f", "toy.return %x"));
  }

  @Test
  void readsMergeUpToTheNextWrite() {
    String rest = "toy.store %sum, %cell %c = toy.load %cell toy.store %c, %cell";
    assertTurns(
        "cse",
        withCell("%a = toy.load %cell %b = toy.load %cell %sum = toy.add %a, %b " + rest),
        withCell("%a = toy.load %cell %sum = toy.add %a, %a " + rest));
  }

  @Test
  void onlyInvariantOpsLeaveALoop() {
    String rest = "%b = toy.load %cell %c = toy.add %a, %b toy.store %c, %cell toy.next }";
    assertTurns(
        "loop-invariant-code-motion",
        withCell("toy.repeat { %a = toy.negate %x " + rest),
        withCell("%a = toy.negate %x toy.repeat { " + rest));
  }

  @Test
  void callsAreInlined() {
    String body = "%a = toy.add %x, %x toy.return %a";
    assertTurns(
        "inline",
        function("twice", body) + function("f", "%a = toy.call @twice(%x) toy.return %a"),
        function("twice", body) + function("f", body));
  }

  @Test
  void aConversionFindsOpsByTheirInterfaces() {
    Operation module =
        parse(
            "\"toy.function\"() ({ ^entry(%x: i8): %a = toy.constant 1 : i32 toy.return %a }) {sym_name = \"f\", type = (i8) -> i32} : () -> ()");
    assertThatThrownBy(
            () ->
                Conversion.to(ConversionTarget.empty().forbidding(FunctionLike.class))
                    .build()
                    .applyPartial(module))
        .hasMessageContaining("'toy.function' could not be converted");
    TypeConverter widen = TypeConverter.identity().mapping(IntegerType.class, type -> Types.I32);
    Conversion.to(ConversionTarget.empty(), widen)
        .retype(FunctionLike.class)
        .build()
        .applyPartial(module);
    assertThat(module.toString()).contains("type = (i32) -> i32").doesNotContain("i8");
  }

  @Test
  void aTypeIsAMemrefElementOnlyIfItSaysSo() {
    assertThat(IrParser.of(context).parseType("memref<4x!toy.cell>"))
        .hasToString("memref<4x!toy.cell>");
    assertThatThrownBy(() -> IrParser.of(context).parseType("memref<4x!toy.handle>"))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining("!toy.handle");
  }

  @Test
  void theDialectChecksItsAttributesOnOtherOps() {
    String text =
        "func.func private @f(i8, i8 {toy.weight = %s}) -> (i8 {toy.weight = %s}) attributes {toy.weight = %s}";
    assertThat(parse(text.formatted(1, 2, 3)).toString()).contains("toy.weight = 2");
    assertThatThrownBy(() -> parse(text.formatted("unit", 2, 3)))
        .hasMessageContaining("needs a number on parameter 1");
    assertThatThrownBy(() -> parse(text.formatted(1, "unit", 3)))
        .hasMessageContaining("needs a number on result 0");
    assertThatThrownBy(() -> parse(text.formatted(1, 2, "unit")))
        .hasMessageContaining("'func.func' needs a number as its 'toy.weight'");
  }

  @Test
  void theDialectChecksWhatAPassLeaves() {
    Pass spoil = Pass.of("spoil", op -> op.setAttribute("toy.weight", UnitAttr.VALUE));
    for (Pipeline pipeline :
        List.of(
            Pipeline.on("builtin.module", spoil),
            Pipeline.on("builtin.module").nest(Pipeline.on("func.func", spoil)))) {
      assertThatThrownBy(
              () -> PassManager.of(pipeline).withContext(context).run(parse(withCell(""))))
          .hasMessageContaining("needs a number as its 'toy.weight'")
          .hasMessageContaining("spoil");
    }
  }

  @Test
  void aMisspeltNameIsRefused() {
    DialectLoader loader = DialectLoader.of(Context.discover());
    Map.of(
            loader.withTraits("toy.negat", new Pure()), "toy.negate",
            loader.withInterface("toy.cal", CallLike.class, Call::new), "toy.call",
            loader.withCanonicalForms("toy.negat", DOUBLE_NEGATION), "toy.negate",
            loader.withAttributeInterface(
                    "toy.cell", MemRefElement.class, type -> type::getDefinition),
                "!toy.cell",
            loader.withHook("tooy", new WeightCheck()), "toy")
        .forEach(
            (misspelt, meant) ->
                assertThatThrownBy(() -> misspelt.load(toy))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("did you mean '" + meant + "'"));
  }
}
