package dev.irdl.jvm;

import static dev.irdl.jvm.Programs.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.ir.Operation;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;

/** What a program keeps alive, and what keeps it alive. */
class LifetimeTest {
  private static final String TEXT =
      """
      memref.global @count : memref<i32> = dense<0>
      func.func private @step() -> i32
      func.func @getAsInt() -> i32 {
        %count = memref.get_global @count : memref<i32>
        %step = call @step() : () -> i32
        %old = memref.atomic_rmw addi %step, %count[] : (i32, memref<i32>) -> i32
        return %old : i32
      }
      """;

  private interface Hidden {
    int getAsInt();
  }

  private final List<WeakReference<Class<?>>> callers = new ArrayList<>();

  /** The binding notes the generated class that calls it. */
  private final JvmCompiler compiler =
      Programs.CHECKED.bindingLambda(
          "step",
          IntSupplier.class,
          () -> {
            StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(
                    frames ->
                        frames.filter(frame -> frame.getMethodName().equals("step")).findFirst())
                .ifPresent(frame -> callers.add(new WeakReference<>(frame.getDeclaringClass())));
            return 1;
          });

  @Test
  void aProgramThatIsDroppedIsUnloaded() throws Throwable {
    IntSupplier kept = compiler.compile(parse(TEXT)).as(IntSupplier.class);
    assertThat(kept.getAsInt()).isZero();
    useAndDrop();
    assertThat(callers).hasSize(4);
    assertThat(isCollected(callers.get(1))).isTrue();
    assertThat(callers.get(0).get()).isNotNull();
    assertThat(kept.getAsInt()).isOne();
  }

  private void useAndDrop() throws Throwable {
    JvmProgram program = compiler.compile(parse(TEXT));
    assertThat(program.as(IntSupplier.class).getAsInt()).isZero();
    assertThat(program.as(Hidden.class).getAsInt()).isOne();
    assertThat((int) program.handle("getAsInt").invokeExact()).isEqualTo(2);
  }

  @Test
  void aProgramLetsItsIrGo() {

    List<Operation> holder = new ArrayList<>(List.of(parse(TEXT)));
    WeakReference<Operation> module = new WeakReference<>(holder.get(0));
    JvmProgram program = compiler.compile(holder.remove(0));
    assertThat(isCollected(module)).isTrue();
    assertThat(program.as(IntSupplier.class).getAsInt()).isZero();
  }

  private static boolean isCollected(WeakReference<?> reference) {
    for (int i = 0; i < 20 && reference.get() != null; i++) {
      System.gc();
    }
    return reference.get() == null;
  }
}
