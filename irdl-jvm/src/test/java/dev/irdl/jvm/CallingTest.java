package dev.irdl.jvm;

import static dev.irdl.jvm.Programs.compile;
import static dev.irdl.jvm.Programs.parse;
import static dev.irdl.jvm.Programs.placeOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.irdl.arith.AddIOp;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrParser;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Calls between Java and the IR, in both directions. */
class CallingTest {
  private static final String IDENTITY = "func.func @apply(%x: T) -> T {\n return %x : T\n}";

  private static JvmProgram identity(String type) {
    return compile(IDENTITY.replace("T", type));
  }

  /** Returns a module whose {@code @main} passes its arguments to the external {@code @host}. */
  private static Operation forwarding(List<String> inputs, String result) {
    List<String> names = IntStream.range(0, inputs.size()).mapToObj(i -> "%p" + i).toList();
    String type = "(" + String.join(", ", inputs) + ") -> " + result;
    String parameters =
        IntStream.range(0, inputs.size())
            .mapToObj(i -> names.get(i) + ": " + inputs.get(i))
            .collect(Collectors.joining(", "));
    return parse(
        "func.func private @host%s\nfunc.func @main(%s) -> %s {\n%%r = call @host(%s) : %s\nreturn %%r : %s\n}"
            .formatted(type, parameters, result, String.join(", ", names), type, result));
  }

  private interface Private {
    int apply(int x);

    default int twice(int x) {
      return 2 * apply(x);
    }
  }

  public interface Public {
    int apply(int x);
  }

  @Test
  void anyInterfaceCanBeImplemented() throws Throwable {
    JvmProgram program = identity("i32");
    assertThat(program.as(Private.class).twice(4)).isEqualTo(8);
    assertThat(program.as(Public.class).apply(5)).isEqualTo(5);
    assertThat(program.as(IntUnaryOperator.class, "apply").applyAsInt(6)).isEqualTo(6);
    assertThat((int) program.handle("apply").invokeExact(7)).isEqualTo(7);
    assertThat(identity("!jvm.object<\"java.lang.String\">").as(Function.class))
        .extracting(CallingTest::applyToText)
        .isEqualTo("text");
  }

  @SuppressWarnings("unchecked")
  private static Object applyToText(Object function) {
    return ((Function<String, String>) function).apply("text");
  }

  @Test
  void interfacesOfOtherLoadersMayHaveOneName() throws Exception {
    JvmProgram program = identity("i32");
    URL classes = CallingTest.class.getProtectionDomain().getCodeSource().getLocation();
    for (int i = 0; i < 2; i++) {
      try (URLClassLoader loader = new URLClassLoader(new URL[] {classes}, null)) {
        for (Class<?> ours : List.of(Public.class, Private.class)) {
          Class<?> theirs = loader.loadClass(ours.getName());
          Method apply = theirs.getMethod("apply", int.class);
          apply.setAccessible(true);
          assertThat(apply.invoke(program.as(theirs), 3)).isEqualTo(3);
        }
      }
    }
  }

  @Test
  void aWrongInterfaceIsExplained() {
    JvmProgram program = identity("i64");
    assertThatThrownBy(() -> program.as(Public.class))
        .isInstanceOf(DiagnosticException.class)
        .hasMessage(
            "test.mlir:1:1: error: @apply is (long) -> long in Java, but dev.irdl.jvm.CallingTest$Public.apply is (int) -> int");
    assertThatThrownBy(() -> program.as(Runnable.class))
        .hasMessage("the program has no function @run with a body; it has @apply");
    assertThatThrownBy(() -> program.as(String.class)).hasMessageContaining("is not an interface");
    assertThatThrownBy(() -> program.as(List.class, "apply"))
        .hasMessageContaining("one abstract method");
    assertThatThrownBy(() -> identity("memref<memref<i8>>").handle("apply"))
        .hasMessageContaining("cannot pass to or from Java");
  }

  @Test
  void aMissingFunctionIsAnsweredWithThoseThatExist() {
    assertThatThrownBy(() -> identity("i64").handle("aply"))
        .hasMessage("the program has no function @aply with a body; did you mean 'apply'?");
    assertThatThrownBy(() -> Programs.compile("func.func private @main()").handle("main"))
        .hasMessage("the program has no function @main with a body; it has none");
    StringBuilder many = new StringBuilder();
    for (int i = 0; i < 12; i++) {
      many.append("func.func @f").append(i).append("() { return }\n");
    }
    assertThatThrownBy(() -> Programs.compile(many.toString()).as(Runnable.class, "main"))
        .hasMessageEndingWith(
            "; it has @f0, @f1, @f2, @f3, @f4, @f5, @f6, @f7, @f8, @f9 and 2 more");
  }

  @Test
  void anArrayIsAMemRefWithoutACopy() throws Throwable {
    int[] six = new int[6];
    assertThat(identity("memref<2x3xi32>").handle("apply").invoke(six)).isSameAs(six);
    assertThat(identity("memref<?x3xi32>").handle("apply").invoke(six)).isSameAs(six);
    assertThatThrownBy(() -> identity("memref<5xi32>").handle("apply").invoke(six))
        .hasMessage("an array of length 6 is no memref<5xi32>");
    assertThatThrownBy(() -> identity("memref<?x4xi32>").handle("apply").invoke(six))
        .hasMessage("an array of length 6 is no memref<?x4xi32>");
  }

  @Test
  void javaGivesEachUnknownOfALayout() throws Throwable {
    String type = "memref<?x2xi32, strided<[?, 1], offset: ?>>";
    MethodHandle at =
        compile(
                "func.func @at(%m: "
                    + type
                    + ", %i: index) -> i32 {\n%x = memref.load %m[%i, %i] : "
                    + type
                    + "\nreturn %x : i32\n}")
            .handle("at");
    int[] data = IntStream.range(0, 10).toArray();
    assertThat((int) at.invokeExact(data, 2L, 5L, 3L, 1L)).isEqualTo(9);
    assertThatThrownBy(() -> at.invoke(data, 2L, 5L, 4L, 1L))
        .isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> at.invoke(data, 2L, 5L, 1L << 32, 1L))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void javaSeesJustTheElementsOfAViewAndCanWriteThem() throws Throwable {

    Operation module =
        parse(
            """
            func.func private @fill(memref<2xi32>)
            func.func @main(%all: memref<3xi32>) {
              %head = memref.reinterpret_cast %all to offset: [0], sizes: [2], strides: [1] : memref<3xi32> to memref<2xi32>
              call @fill(%head) : (memref<2xi32>) -> ()
              return
            }
            """);
    int[] data = new int[3];
    Programs.CHECKED
        .bindingLambda("fill", Filler.class, head -> Arrays.fill(head, 7))
        .compile(module)
        .handle("main")
        .invoke(data);
    assertThat(data).containsExactly(7, 7, 0);
  }

  interface Taker {
    int take(Runnable task);
  }

  interface Filler {
    void fill(int[] data);
  }

  private record Division(int quotient, int remainder) {}

  @SuppressWarnings("UnusedMethod") // It is bound by name.
  private static Division divide(int a, int b) {
    return new Division(a / b, a % b);
  }

  @Test
  void severalResultsAreARecord() {
    interface Swapped {
      Division main(int a, int b);
    }
    Operation module =
        parse(
            """
            func.func private @divide(i32, i32) -> (i32, i32)
            func.func @main(%a: i32, %b: i32) -> (i32, i32) {
              %r:2 = call @divide(%a, %b) : (i32, i32) -> (i32, i32)
              return %r#1, %r#0 : i32, i32
            }
            """);
    Swapped swapped =
        Programs.CHECKED
            .binding("divide", CallingTest.class, "divide")
            .compile(module)
            .as(Swapped.class);
    assertThat(swapped.main(17, 5)).isEqualTo(new Division(2, 3));
  }

  @Test
  void theSignaturePicksAnOverload() throws Throwable {
    JvmCompiler abs = Programs.CHECKED.binding("host", Math.class, "abs");
    assertThat(abs.compile(forwarding(List.of("f32"), "f32")).handle("main").invoke(-2f))
        .isEqualTo(2f);
    assertThat(abs.compile(forwarding(List.of("i64"), "i64")).handle("main").invoke(-2L))
        .isEqualTo(2L);
    assertThatThrownBy(() -> abs.compile(forwarding(List.of("i8"), "i8")))
        .hasMessageStartingWith(
            "test.mlir:1:1: error: 'func.func' @host needs a Java method (byte) -> byte, but is bound to java.lang.Math.abs(double) -> double or ");
    assertThatThrownBy(() -> abs.binding("host", Math.class, "absolute"))
        .hasMessage("java.lang.Math has no method named 'absolute'");
  }

  @Test
  void objectsPassByTheNameOfTheirClass() throws Throwable {
    String builder = ObjectType.of(StringBuilder.class).toString();
    String text = ObjectType.of(String.class).toString();
    JvmCompiler append = Programs.CHECKED.binding("host", StringBuilder.class, "append");
    MethodHandle main =
        append
            .compile(forwarding(List.of(builder, text), "!jvm.object<\"java.lang.CharSequence\">"))
            .handle("main");
    assertThat(main.invoke(new StringBuilder("a"), "b")).hasToString("ab");
    assertThatThrownBy(() -> main.invoke(new StringBuilder(), 1))
        .isInstanceOf(ClassCastException.class);
    assertThatThrownBy(() -> append.compile(forwarding(List.of(text, text), builder)))
        .hasMessageContaining(
            "needs a Java method (java.lang.String, java.lang.String) -> java.lang.StringBuilder");
    JvmCompiler length = Programs.CHECKED.binding("host", CharSequence.class, "length");
    assertThat(length.compile(forwarding(List.of(text), "i32")).handle("main").invoke("four"))
        .isEqualTo(4);
  }

  private static final AtomicInteger INITIALISED = new AtomicInteger();

  static final class Untouched implements Runnable {
    static {
      INITIALISED.incrementAndGet();
    }

    @Override
    public void run() {}
  }

  @Test
  void aNameInitialisesNothingAndNeedNotExist() throws Throwable {

    JvmCompiler compiler = Programs.CHECKED.bindingLambda("host", Taker.class, task -> 1);
    Operation module = forwarding(List.of(ObjectType.of(Untouched.class).toString()), "i32");
    assertThat(compiler.compile(module).handle("main").invoke(null)).isEqualTo(1);
    assertThat(INITIALISED).hasValue(0);
    assertThat(identity("!jvm.object<\"no;such[/class\">").handle("apply").invoke("x"))
        .isEqualTo("x");
  }

  @Test
  void whatJavaThrowsPassesThrough() {
    IOException failure = new IOException();
    MethodHandle thrower =
        MethodHandles.throwException(int.class, IOException.class).bindTo(failure);
    MethodHandle main =
        Programs.CHECKED
            .binding("host", thrower)
            .compile(forwarding(List.of(), "i32"))
            .handle("main");
    assertThatThrownBy(main::invokeWithArguments).isSameAs(failure);
  }

  @Test
  void anOpRunsAsAMethodOnMappedTypes() throws Throwable {
    Operation module =
        parse(
            """
            func.func @main(%a: !money.amount, %n: i32) -> !money.amount {
              %b = "money.scale"(%a, %n) : (!money.amount, i32) -> !money.amount
              return %b : !money.amount
            }
            """);
    JvmCompiler compiler =
        Programs.CHECKED.running("money.scale", BigDecimal.class, "movePointRight");
    Type amount = IrParser.of(Programs.CONTEXT).parseType("!money.amount");
    MethodHandle main = compiler.mapping(amount, BigDecimal.class).compile(module).handle("main");
    assertThat((BigDecimal) main.invokeExact(new BigDecimal("1.25"), 2))
        .isEqualByComparingTo("125");
    assertThatThrownBy(() -> compiler.mapping(amount.getClass(), long.class).compile(module))
        .hasMessageStartingWith(
            "test.mlir:2:8: error: 'money.scale' needs a Java method (long, int) -> long");
  }

  @Test
  void aHandleCanDependOnTheOp() {
    Operation module =
        parse(
            "func.func @f(%a: i32) -> i32 {\n%k = arith.constant 5 : i32\n%b = arith.addi %a, %k : i32\nreturn %b : i32\n}");
    IntUnaryOperator f =
        Programs.CHECKED
            .running(AddIOp.class, Math.class, "addExact")
            .running(
                dev.irdl.arith.ConstantOp.class,
                op ->
                    MethodHandles.constant(
                        int.class, 10 * (int) ((IntegerAttr) op.value()).longValue()))
            .compile(module)
            .as(IntUnaryOperator.class, "f");
    assertThat(f.applyAsInt(1)).isEqualTo(51);
    assertThat(placeOf(catchThrowable(() -> f.applyAsInt(Integer.MAX_VALUE))))
        .isEqualTo("test.mlir:3");
  }

  @Test
  void anyNameOfASymbolOrAFileWorks() throws Throwable {
    List<String> names =
        List.of(
            "<init>",
            "<clinit>",
            "a.b;c/[",
            "a_b_c__",
            "é\n\0",
            "x".repeat(70_000),
            "x".repeat(70_001));
    StringBuilder text = new StringBuilder();
    for (String name : names) {
      text.append(
          "func.func @N(%ok: i1) {\ncf.assert %ok, N loc(N:3:1)\nreturn\n}\n"
              .replace("N", StringAttr.of(name).toString()));
    }
    JvmProgram program = compile(text.toString());
    for (String name : names) {
      program.handle(name).invoke(true);
      Throwable thrown = catchThrowable(() -> program.handle(name).invoke(false));
      assertThat(thrown.getMessage()).isEqualTo(name);
      assertThat(name + ":3").endsWith(placeOf(thrown));
    }
  }

  @Test
  void aTraceShowsEachFrameWhereItsOpCameFrom() {
    IntUnaryOperator f =
        compile(
                """
                func.func @f(%n: i32) -> i32 {
                  %c1 = arith.constant 1 : i32
                  %q = arith.divsi %c1, %n : i32 loc(callsite("inlined.calc":60001:1 at "main.calc":9:1))
                  %m = arith.subi %n, %c1 : i32
                  %r = call @f(%m) : (i32) -> i32 loc("main.calc":60000:1)
                  return %r : i32
                } loc("main.calc":1:1)
                """)
            .as(IntUnaryOperator.class, "f");
    assertThat(
            Arrays.stream(catchThrowable(() -> f.applyAsInt(2)).getStackTrace())
                .limit(3)
                .map(Object::toString))
        .containsExactly(
            "irdl.Program.f(inlined.calc:60001)",
            "irdl.Program.f(main.calc:60000)",
            "irdl.Program.f(main.calc:60000)");
  }

  @Test
  void aMappedTensorHasNoArithmetic() {
    JvmCompiler compiler = Programs.CHECKED.mapping(RankedTensorType.class, float[].class);
    for (String op :
        List.of(
            "arith.addf %x, %x : T",
            "math.exp %x : T", "arith.select %c, %x, %x : C, T", "arith.uitofp %c : C to T")) {
      String text = "func.func @f(%x: T, %c: C) {\n%y = " + op + "\nreturn\n}";
      Operation module = parse(text.replace("T", "tensor<2xf32>").replace("C", "tensor<2xi1>"));
      assertThatThrownBy(() -> compiler.compile(module))
          .hasMessageContainingAll("test.mlir:2:6: error:", "only on single numbers");
    }
    assertThatThrownBy(() -> compiler.mapping(Types.I32, long.class))
        .hasMessage("i32 has a Java type already, and cannot be mapped");
  }
}
