package dev.irdl.jvm.internal.type;

import static dev.irdl.jvm.internal.code.Calls.impure;
import static dev.irdl.jvm.internal.code.Calls.invoke;
import static dev.irdl.jvm.internal.code.Calls.virtual;
import static dev.irdl.jvm.internal.code.Exprs.asObject;
import static dev.irdl.jvm.internal.code.Exprs.cast;
import static dev.irdl.jvm.internal.code.Exprs.newArray;
import static dev.irdl.jvm.internal.code.Exprs.setElement;
import static dev.irdl.jvm.internal.code.Exprs.toLong;
import static java.lang.invoke.MethodType.methodType;
import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Exprs;
import dev.irdl.jvm.internal.code.Literal;
import dev.irdl.jvm.internal.runtime.Memories;
import java.lang.invoke.MethodType;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * What holds the elements of a memref: an array, or a {@link Buffer} in a program that views bytes
 * as such elements. An element that is itself a memref is kept boxed.
 */
public record Memory(Representation element, boolean isBuffer) {
  /** The kind of buffer for each type that bytes can be viewed as. */
  public static final Map<Class<?>, Class<?>> BUFFERS =
      Map.of(
          byte.class, ByteBuffer.class,
          short.class, ShortBuffer.class,
          int.class, IntBuffer.class,
          long.class, LongBuffer.class,
          float.class, FloatBuffer.class,
          double.class, DoubleBuffer.class);

  /** Returns the type of the array's elements. */
  public Class<?> storage() {
    return element instanceof Single single ? single.storage() : Object.class;
  }

  public Class<?> carrier() {
    return isBuffer ? requireNonNull(BUFFERS.get(storage())) : storage().arrayType();
  }

  /** Returns the type of the array, if Java can make sense of its elements. */
  List<JavaType> javaTypes() {
    return element instanceof Single && !element.javaTypes().isEmpty()
        ? List.of(JavaType.of(storage().arrayType()))
        : List.of();
  }

  /** Returns the memory that an array is, without copying. */
  public Expr wrap(Expr array) {
    return isBuffer ? impure(carrier(), "wrap", carrier(), array) : array;
  }

  /** Returns memory of which every access fails. */
  public Expr empty() {
    return wrap(newArray(storage(), Literal.of(0)));
  }

  /** Returns an atom for new memory of an {@code int} length, whose elements are safe to load. */
  public Expr allocate(Code code, Expr length) {
    Expr array = code.let(newArray(storage(), length));
    if (!storage().isPrimitive() && !(element instanceof Opaque)) {
      Expr filler = toStored(code, element.arbitrary(code));
      MethodType type = methodType(void.class, Object[].class, Object.class);
      code.evaluate(invoke(INVOKESTATIC, Arrays.class, "fill", type, false, array, filler));
    }
    return code.let(wrap(array));
  }

  Expr toArray(Expr memory, Expr count) {
    Expr type = new Literal(Class.class, storage().arrayType());
    Expr array = impure(Memories.class, "toArray", Object.class, asObject(memory), count, type);
    return cast(array, storage().arrayType());
  }

  /** Returns the whole of the memory as an array. */
  Expr toArray(Expr memory) {
    return isBuffer ? toArray(memory, toLong(virtual(memory, "capacity", int.class))) : memory;
  }

  static void writeBack(Code code, Expr array, Expr memory) {
    code.evaluate(
        impure(Memories.class, "writeBack", void.class, asObject(array), asObject(memory)));
  }

  /** Returns an atom for an element as it is stored. */
  public Expr read(Code code, Expr memory, Expr position) {
    return code.let(
        isBuffer ? virtual(memory, "get", storage(), position) : Exprs.element(memory, position));
  }

  public void write(Code code, Expr memory, Expr position, Expr stored) {
    code.evaluate(
        isBuffer
            ? virtual(
                memory,
                "put",
                methodType(carrier(), int.class, storage()),
                List.of(position, stored))
            : setElement(memory, position, stored));
  }

  /** Returns the parts of a value from an atom that was read. */
  public List<Expr> fromStored(Code code, Expr stored) {
    return element instanceof Single single
        ? single.fromJava(code, List.of(stored))
        : Tuples.unpack(code, stored, element.carriers());
  }

  public Expr toStored(Code code, List<Expr> parts) {
    return element instanceof Single
        ? parts.get(0)
        : asObject(Tuples.pack(code, parts, element.carriers()));
  }
}
