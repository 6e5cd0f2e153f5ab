package dev.irdl.llvm;

import static dev.irdl.attribute.Types.I32;
import static dev.irdl.attribute.Types.I64;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.Type;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.ModuleOp;
import dev.irdl.ir.Block;
import dev.irdl.ir.Value;
import dev.irdl.llvm.attribute.IntPredicate;
import dev.irdl.llvm.attribute.Linkage;
import dev.irdl.llvm.type.StructType;
import dev.irdl.text.IrPrinter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Builds the program that {@code checks/scripts/run-programs} runs natively. */
class LinkedListTest {
  private static final Type POINTER = Llvm.pointerType();
  private static final StructType NODE = Llvm.structType("node", I32, POINTER);

  private final IrBuilder b = new IrBuilder();

  private FuncOp definePush(FuncOp malloc) {
    // snippet: push
    return Llvm.define(
        b,
        "push",
        f -> {
          f.linkage(Linkage.INTERNAL);
          Value rest = f.parameter("rest", POINTER);
          Value item = f.parameter("item", I32);
          Value node = Llvm.call(b, malloc, Llvm.constant(b, 16, I64)).getResult(0);
          Llvm.store(b, item, Llvm.fieldAddress(b, NODE, node, 0));
          Llvm.store(b, rest, Llvm.fieldAddress(b, NODE, node, 1));
          f.returns(node);
        });
    // end snippet
  }

  private FuncOp defineSum() {
    return Llvm.define(
        b,
        "sum",
        f -> {
          Value list = f.parameter("list", POINTER);
          Value total = Llvm.alloca(b, I32);
          Llvm.store(b, Llvm.constant(b, 0, I32), total);
          Block test = b.createBlock(POINTER);
          Block step = b.createBlock();
          Block done = b.createBlock();
          Llvm.br(b, test, list);

          b.moveToEnd(test);
          Value node = test.getArgument(0);
          Llvm.condBr(b, Llvm.icmp(b, IntPredicate.EQ, node, Llvm.nullPointer(b)), done, step);

          b.moveToEnd(step);
          Value item = Llvm.load(b, Llvm.fieldAddress(b, NODE, node, 0), I32);
          Llvm.store(b, Llvm.add(b, Llvm.load(b, total, I32), item), total);
          Llvm.br(b, test, Llvm.load(b, Llvm.fieldAddress(b, NODE, node, 1), POINTER));

          b.moveToEnd(done);
          f.returns(Llvm.load(b, total, I32));
        });
  }

  private void defineProgram() {
    GlobalOp format = Llvm.cString(b, "format", "the list adds up to %d\n");
    FuncOp printf = Llvm.declare(b, "printf", Llvm.variadicFuncType(I32, POINTER));
    FuncOp push = definePush(Llvm.declare(b, "malloc", Llvm.funcType(POINTER, I64)));
    FuncOp sum = defineSum();
    Llvm.define(
        b,
        "main",
        f -> {
          Value list = Llvm.nullPointer(b);
          for (int item : new int[] {3, 9, 30}) {
            list = Llvm.call(b, push, list, Llvm.constant(b, item, I32)).getResult(0);
          }
          Value total = Llvm.call(b, sum, list).getResult(0);
          Llvm.call(b, printf, Llvm.addressOf(b, format), total);
          f.returns(total);
        });
  }

  @Test
  void isTheProgramThatRunsNatively() throws IOException {
    ModuleOp module = Builtin.module(b, scope -> defineProgram());
    module.verify();
    String text =
        "// result: 42\n// prints: the list adds up to 42\n" + IrPrinter.standard().print(module);
    assertThat(text.strip())
        .isEqualToNormalizingNewlines(
            Files.readString(Path.of("src/test/resources/scoped/linked-list.mlir")).strip());
  }
}
