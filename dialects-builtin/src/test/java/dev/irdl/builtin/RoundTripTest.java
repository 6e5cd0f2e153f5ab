package dev.irdl.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.CallSiteLocation;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.FusedLocation;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.NameLocation;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.number.FloatFormat;
import dev.irdl.number.FloatValue;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever can be built prints as text that reads back as an equal attribute. */
class RoundTripTest {
  @Property(tries = 3000, seed = "22")
  void anAttributeReadsBack(@ForAll long seed) {
    Attribute attribute = new Generator(new Random(seed)).attribute(3);
    assertThat(Texts.PARSER.parseAttribute(attribute.toString())).isEqualTo(attribute);
  }

  private record Generator(Random random) {
    private static final int[] WIDTHS = {1, 2, 7, 8, 9, 32, 63, 64, 65, 130};

    <T> List<T> some(Supplier<T> element) {
      return Stream.generate(element).limit(random.nextInt(4)).toList();
    }

    <T> T oneOf(T[] choices) {
      return choices[random.nextInt(choices.length)];
    }

    StringAttr string() {
      byte[] bytes = new byte[1 + random.nextInt(4)];
      random.nextBytes(bytes);
      return StringAttr.of(bytes, 0, bytes.length);
    }

    Type scalarType() {
      return random.nextBoolean()
          ? FloatType.of(oneOf(FloatFormat.values()))
          : IntegerType.of(
              WIDTHS[random.nextInt(WIDTHS.length)], oneOf(IntegerType.Signedness.values()));
    }

    Attribute scalar(Type type) {
      BigInteger bits = new BigInteger(Types.bitWidth(type), random);
      return type instanceof FloatType real
          ? FloatAttr.of(FloatValue.ofBits(real.format(), bits))
          : IntegerAttr.wrapping(bits, type);
    }

    List<Long> shape() {
      return some(() -> random.nextBoolean() ? ShapedType.DYNAMIC : random.nextLong(3));
    }

    Type type(int depth) {
      return switch (depth == 0 ? 0 : random.nextInt(6)) {
        case 0 -> scalarType();
        case 1 -> TupleType.of(some(() -> type(depth - 1)));
        case 2 -> FunctionType.of(some(() -> type(depth - 1)), some(() -> type(depth - 1)));
        case 3 -> VectorType.of(some(() -> random.nextLong(1, 9)), scalarType());
        case 4 -> RankedTensorType.of(shape(), scalarType(), Optional.of(attribute(depth - 1)));
        default -> {
          List<Long> shape = shape();
          yield MemRefType.of(shape, ComplexType.of(scalarType()))
              .withLayout(StridedLayoutAttr.rowMajor(shape))
              .withMemorySpace(Optional.of(string()));
        }
      };
    }

    Attribute dense() {
      Type element = scalarType();
      ShapedType type = RankedTensorType.of(some(() -> random.nextLong(12)), element);
      return DenseElementsAttr.of(
          type, Stream.generate(() -> scalar(element)).limit(type.elementCount()).toList());
    }

    Location location(int depth) {
      return switch (depth == 0 ? 0 : random.nextInt(4)) {
        case 0 -> FileLocation.of(string(), random.nextInt(3), random.nextInt(3), 2, 2);
        case 1 -> NameLocation.of(string(), location(depth - 1));
        case 2 -> CallSiteLocation.of(location(depth - 1), location(depth - 1));
        default -> FusedLocation.of(some(() -> location(depth - 1)));
      };
    }

    Attribute attribute(int depth) {
      return switch (random.nextInt(depth == 0 ? 3 : 8)) {
        case 0 -> scalar(scalarType());
        case 1 -> string();
        case 2 -> SymbolRefAttr.of(List.of(string(), string()));
        case 3 -> type(depth);
        case 4 -> dense();
        case 5 -> location(depth);
        case 6 -> ArrayAttr.of(some(() -> attribute(depth - 1)));
        default -> DictionaryAttr.ofEntries(Map.of(string(), attribute(depth - 1)));
      };
    }
  }
}
