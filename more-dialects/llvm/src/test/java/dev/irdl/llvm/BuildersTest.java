package dev.irdl.llvm;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.I1;
import static dev.irdl.attribute.Types.I32;
import static dev.irdl.attribute.Types.I64;
import static dev.irdl.attribute.Types.I8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.FusedLocation;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.ModuleScope;
import dev.irdl.builtin.VectorType;
import dev.irdl.dialect.Context;
import dev.irdl.dlti.DataLayoutAttr;
import dev.irdl.dlti.Dlti;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import dev.irdl.llvm.attribute.AtomicOrdering;
import dev.irdl.llvm.attribute.CallingConvention;
import dev.irdl.llvm.attribute.IntPredicate;
import dev.irdl.llvm.debug.DiSubprogramAttr;
import dev.irdl.llvm.debug.SubprogramFlag;
import dev.irdl.llvm.type.LlvmTypes;
import dev.irdl.llvm.type.StructType;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import dev.irdl.trait.Speculatable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BuildersTest {
  private static final Type POINTER = Llvm.pointerType();
  private static final Type INTS = VectorType.of(I32, 4);

  private final Block block = new Block();
  private final IrBuilder b = IrBuilder.atEnd(block);

  private Value any(Type type) {
    return block.addArgument(type, Location.unknown());
  }

  private static void hasType(String text, Value value) {
    assertThat(value.getType()).hasToString(text);
    value.getDefiningOp().verify();
  }

  @Test
  void resultTypesAreInferred() {
    hasType("vector<4xi1>", Llvm.icmp(b, IntPredicate.ULT, any(INTS), any(INTS)));
    hasType("vector<2xi32>", Llvm.shufflevector(b, any(INTS), any(INTS), List.of(0, 7)));
    hasType("i32", Llvm.extractelement(b, any(INTS), any(I64)));
    hasType(
        "f32",
        Llvm.extractvalue(b, any(Llvm.arrayType(2, Llvm.structType(I8, F32))), List.of(1L, 1L)));
    hasType(
        "!llvm.struct<(i64, i1)>",
        Llvm.cmpxchg(
            b, any(POINTER), any(I64), any(I64), AtomicOrdering.SEQ_CST, AtomicOrdering.ACQUIRE));
    hasType(
        "!llvm.struct<(vector<4xi32>, vector<4xi1>)>",
        Llvm.intrSaddWithOverflow(b, any(INTS), any(INTS)));
    hasType("i32", Llvm.intrVectorReduceAdd(b, any(INTS)));
    hasType("!llvm.struct<(f32, i32)>", Llvm.intrFrexp(b, any(F32)));
    hasType("!llvm.ptr", Llvm.alloca(b, I8));
  }

  @Test
  void anAddressTakesMixedIndices() {
    Value index = any(I64);
    GepIndex[] indices = {GepIndex.of(0), GepIndex.of(index), GepIndex.of(1)};
    Value address =
        Llvm.getelementptr(
            b, Llvm.arrayType(8, Llvm.structType(I8, F32)), any(Llvm.pointerType(3)), indices);
    hasType("!llvm.ptr<3>", address);
    assertThat(((GepOp) address.getDefiningOp()).indices()).containsExactly(indices);
    hasType("vector<4x!llvm.ptr>", Llvm.getelementptr(b, I8, any(POINTER), GepIndex.of(any(INTS))));
    assertThatThrownBy(
            () -> Llvm.getelementptr(b, I8, any(POINTER), GepIndex.of(Integer.MIN_VALUE)))
        .hasMessageContaining("pass it as a value");
  }

  @Test
  void aStructHoldsItself() {
    StructType tree = Llvm.structType("tree", I32, Llvm.arrayType(0, Llvm.structReference("tree")));
    assertThat(tree).hasToString("!llvm.struct<\"tree\", (i32, array<0 x struct<\"tree\">>)>");
    assertThat(LlvmTypes.typeAt(tree, List.of(1L))).isEqualTo(Llvm.arrayType(0, tree));
    assertThat(LlvmTypes.isCompatible(tree)).isTrue();
    assertThat(LlvmTypes.isLoadable(Llvm.opaqueStructType("file"))).isFalse();
  }

  @Test
  void aDivisionMayRunEarlyOnlyIfItCannotTrap() {
    Value minusOne = Llvm.constant(b, -1, I32);
    List<Value> results =
        List.of(
            Llvm.urem(b, any(I32), minusOne),
            Llvm.srem(b, any(I32), minusOne),
            Llvm.udiv(b, any(I32), any(I32)));
    assertThat(results)
        .map(result -> result.getDefiningOp().as(Speculatable.class).orElseThrow().isSpeculatable())
        .containsExactly(true, false, false);
  }

  @Test
  void deepTypesNeedNoDeepStack() {
    String text = "!llvm." + "array<1 x ".repeat(900) + "i8" + ">".repeat(900);
    assertThat(IrParser.of(Context.of(Llvm.dialect())).parseType(text)).hasToString(text);
  }

  @Test
  void callsTakeWhatTheyNeedFromTheirCallee() {
    try (ModuleScope module = Builtin.beginModule(b)) {
      FuncOp log =
          Llvm.funcBuilder("log", Llvm.variadicFuncType(I32, POINTER))
              .convention(CallingConvention.COLD)
              .insert(b);
      GlobalOp shared = Llvm.mlirGlobalBuilder("shared", I8).addressSpace(3).insert(b);
      Llvm.define(
          b,
          "f",
          f -> {
            f.variadic().attribute("personality", log.reference());
            Value pointer = f.parameter("pointer", POINTER);
            Block normal = b.createBlock();
            Block unwind = b.createBlock();
            Block done = b.createBlock();
            Llvm.callIndirect(
                b,
                Llvm.funcType(Llvm.voidType(), Llvm.pointerType(3)),
                pointer,
                Llvm.addressOf(b, shared));
            Value count = Llvm.invoke(b, log, normal, unwind, pointer, pointer).getResult(0);
            b.moveToEnd(unwind);
            Llvm.resume(
                b, Llvm.landingpadBuilder(List.of(), I64).isCleanup(true).insert(b).result());
            b.moveToEnd(normal);
            Llvm.switchOp(b, count, done, Map.of(7L, done, -1L, normal));
            b.moveToEnd(done);
          });
      module.end();
      module.op().verify();
      assertThat(IrPrinter.standard().print(module.op()))
          .contains(
              ": !llvm.ptr, ...) attributes {personality = @log}",
              ": !llvm.ptr, (!llvm.ptr<3>) -> ()",
              "llvm.invoke coldcc @log(",
              "vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, !llvm.ptr) -> i32",
              "-1: ^bb1,");
    }
  }

  @Test
  void aFunctionHasOneResultOfLlvmsTypes() {
    assertThatThrownBy(() -> Llvm.define(new IrBuilder(), "f", f -> f.parameter("x", Types.INDEX)))
        .hasMessageContaining("cannot have the type (index) -> ()");
    assertThatThrownBy(
            () ->
                Llvm.define(
                    new IrBuilder(),
                    "f",
                    f -> f.returns(f.parameter("x", I1), f.parameter("y", I1))))
        .hasMessageContaining("put them in a struct");
  }

  @Test
  void aCallBetweenFunctionsWithDebugInformationNeedsALocation() {
    DiSubprogramAttr scope =
        Llvm.diSubprogramAttrBuilder()
            .name("f")
            .line(2)
            .subprogramFlags(Set.of(SubprogramFlag.DEFINITION))
            .build();
    assertThat(scope)
        .hasToString("#llvm.di_subprogram<name = \"f\", line = 2, subprogramFlags = Definition>");
    try (ModuleScope module = Builtin.beginModule(b)) {
      FuncOp function =
          Llvm.define(b, "f", f -> Llvm.call(b, f.op()).setLocation(Location.unknown()));
      module.end();
      module.op().verify();
      function.setLocation(FusedLocation.of(List.of(FileLocation.of("a.c", 2, 1)), scope));
      assertThatThrownBy(module.op()::verify).hasMessageContaining("needs a location");
    }
  }

  @Test
  void aDataLayoutAnswersByKey() {
    DataLayoutAttr layout =
        Dlti.dataLayoutAttr(List.of(Dlti.entryAttr(POINTER, IntegerAttr.of(64, I64))));
    assertThat(layout.get(POINTER)).contains(IntegerAttr.of(64, I64));
    assertThat(layout.get(I8)).isEmpty();
  }
}
