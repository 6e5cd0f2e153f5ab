package dev.irdl.opt.internal;

import dev.irdl.builtin.ModuleOp;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Operation;
import dev.irdl.jvm.JvmCompiler;
import dev.irdl.number.FloatFormat;
import dev.irdl.number.FloatValue;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The functions of MLIR's runner libraries. Each public method is one, and prints the same text.
 */
final class RunnerLibrary {
  private static final MathContext SIX_DIGITS = new MathContext(6, RoundingMode.HALF_EVEN);

  private final OutputStream out;
  private final PrintStream err;

  RunnerLibrary(OutputStream out, PrintStream err) {
    this.out = out;
    this.err = err;
  }

  /** Binds the functions that a module declares, since making a handle takes time. */
  JvmCompiler bindIn(JvmCompiler compiler, Operation root) {
    JvmCompiler bound = compiler;
    for (Operation op :
        root instanceof ModuleOp module ? module.block().getOperations() : List.of(root)) {
      if (op instanceof FuncOp function && function.isDeclaration()) {
        MethodHandle handle = find(function.name());
        bound = handle == null ? bound : bound.binding(function.name(), handle);
      }
    }
    return bound;
  }

  private @Nullable MethodHandle find(String name) {
    for (Method method : RunnerLibrary.class.getDeclaredMethods()) {
      if (method.getName().equals(name) && Modifier.isPublic(method.getModifiers())) {
        try {
          return MethodHandles.lookup().unreflect(method).bindTo(this);
        } catch (IllegalAccessException e) {
          throw new AssertionError(e);
        }
      }
    }
    return null;
  }

  void print(String text) {
    try {
      out.write(text.getBytes(StandardCharsets.ISO_8859_1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void printI64(long value) {
    print(Long.toString(value));
  }

  public void printU64(long value) {
    print(Long.toUnsignedString(value));
  }

  public void printF16(short bits) {
    print(general(FloatFormat.F16, bits));
  }

  public void printBF16(short bits) {
    print(general(FloatFormat.BF16, bits));
  }

  public void printF32(float value) {
    print(general(value));
  }

  public void printF64(double value) {
    print(general(value));
  }

  public void printOpen() {
    print("( ");
  }

  public void printClose() {
    print(" )");
  }

  public void printComma() {
    print(", ");
  }

  public void printNewline() {
    print("\n");
  }

  public void printFlops(double flops) {
    err.printf(Locale.ROOT, "%f GFLOPS\n", flops / 1e9);
  }

  public double rtclock() {
    return System.nanoTime() / 1e9;
  }

  public long nanoTime() {
    return System.nanoTime();
  }

  public void printMemrefI8(byte[] array, long[] layout) {
    printMemRef(Elements.of(array, layout), value -> Character.toString((Byte) value & 0xFF));
  }

  public void printMemrefI16(short[] array, long[] layout) {
    printMemRef(Elements.of(array, layout), Object::toString);
  }

  public void printMemrefI32(int[] array, long[] layout) {
    printMemRef(Elements.of(array, layout), Object::toString);
  }

  public void printMemrefI64(long[] array, long[] layout) {
    printMemRef(Elements.of(array, layout), Object::toString);
  }

  public void printMemrefInd(long[] array, long[] layout) {
    printMemRef(Elements.of(array, layout), value -> Long.toUnsignedString((Long) value));
  }

  public void printMemrefF16(short[] array, long[] layout) {
    printMemRef(Elements.of(array, layout), value -> general(FloatFormat.F16, (Short) value));
  }

  public void printMemrefBF16(short[] array, long[] layout) {
    printMemRef(Elements.of(array, layout), value -> general(FloatFormat.BF16, (Short) value));
  }

  public void printMemrefF32(float[] array, long[] layout) {
    printMemRef(Elements.of(array, layout), value -> general((Float) value));
  }

  public void printMemrefF64(double[] array, long[] layout) {
    printMemRef(Elements.of(array, layout), value -> general((Double) value));
  }

  /** An array has no address, so its hash code stands in. */
  private void printMemRef(Elements elements, Function<Object, String> element) {
    int rank = elements.rank();
    String data =
        elements.format(
            element,
            dimension -> (dimension + 1 < rank ? ", \n" : ", ") + " ".repeat(dimension + 1));
    print(
        String.format(
            Locale.ROOT,
            "Unranked Memref base@ = 0x%x rank = %d offset = %d sizes = %s strides = %s data = \n%s\n",
            System.identityHashCode(elements.array()),
            rank,
            elements.offset(),
            elements.sizes(),
            elements.strides(),
            rank == 0 ? "[" + data + "]" : data));
  }

  private static String general(FloatFormat format, short bits) {
    return general(FloatValue.ofBits(format, bits).toDouble());
  }

  /** Returns what C's {@code %g} gives. Java's keeps trailing zeros, and rounds twice. */
  private static String general(double value) {
    String sign = Double.doubleToRawLongBits(value) < 0 ? "-" : "";
    if (!Double.isFinite(value)) {
      return sign + (Double.isNaN(value) ? "nan" : "inf");
    }
    BigDecimal rounded = new BigDecimal(Math.abs(value)).round(SIX_DIGITS).stripTrailingZeros();
    int exponent = rounded.precision() - rounded.scale() - 1;
    return exponent >= -4 && exponent < SIX_DIGITS.getPrecision()
        ? sign + rounded.toPlainString()
        : String.format(
            Locale.ROOT,
            "%s%se%+03d",
            sign,
            rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString(),
            exponent);
  }
}
