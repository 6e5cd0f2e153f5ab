package dev.irdl.opt.internal;

import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.BaseMemRefType;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.StridedLayoutAttr;
import dev.irdl.number.FloatFormat;
import dev.irdl.number.FloatValue;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The results of a function, one to a line, with numbers as the IR writes them. */
final class ResultText {
  private ResultText() {}

  /** Takes what the function's handle returned. */
  static String of(@Nullable Object returned, List<Type> types) {
    if (returned == null) {
      return "";
    }
    List<Object> values =
        returned.getClass() == Object[].class ? List.of((Object[]) returned) : List.of(returned);
    Iterator<Object> next = values.iterator();
    StringBuilder text = new StringBuilder();
    for (Type type : types) {
      text.append(
          type instanceof BaseMemRefType memref
              ? elementsOf(memref, next)
                  .format(value -> number(value, memref.elementType()), dimension -> ", ")
              : number(next.next(), type));
      text.append('\n');
    }
    return text.toString();
  }

  private static Elements elementsOf(BaseMemRefType memref, Iterator<Object> next) {
    Object array = next.next();
    if (!(memref instanceof MemRefType type)) {
      return Elements.of(array, (long[]) next.next());
    }
    List<Long> layout = new ArrayList<>(type.shape());
    if (type.hasIdentityLayout() && type.dynamicDimCount() == 1) {
      long others =
          layout.stream().filter(size -> size != ShapedType.DYNAMIC).reduce(1L, (a, b) -> a * b);
      layout.set(layout.indexOf(ShapedType.DYNAMIC), Array.getLength(array) / Math.max(1, others));
    }
    UnaryOperator<Long> known = entry -> entry == ShapedType.DYNAMIC ? (Long) next.next() : entry;
    layout.replaceAll(known);
    StridedLayoutAttr rest =
        type.hasIdentityLayout()
            ? StridedLayoutAttr.rowMajor(layout)
            : type.strided().orElseThrow();
    layout.addAll(rest.strides());
    layout.add(rest.offset());
    layout.replaceAll(known);
    return new Elements(array, layout);
  }

  private static String number(Object value, Type type) {
    if (type instanceof FloatType real) {
      return floatOf(value, real.format()).toString();
    }
    if (!(value instanceof Number number)) {
      return value.toString();
    }
    BigInteger bits =
        number instanceof BigInteger big ? big : BigInteger.valueOf(number.longValue());
    return IntegerAttr.wrapping(bits, type).value().toString();
  }

  private static FloatValue floatOf(Object value, FloatFormat format) {
    if (value instanceof FloatValue wide) {
      return wide;
    }
    return value instanceof Float || value instanceof Double
        ? FloatValue.of(format, ((Number) value).doubleValue())
        : FloatValue.ofBits(format, ((Number) value).longValue());
  }
}
