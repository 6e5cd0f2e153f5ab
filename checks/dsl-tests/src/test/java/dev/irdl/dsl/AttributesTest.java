package dev.irdl.dsl;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.I1;
import static dev.irdl.attribute.Types.I32;
import static dev.irdl.attribute.Types.I64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.dialect.Context;
import dev.irdl.dsl.kit.Access;
import dev.irdl.dsl.kit.Colour;
import dev.irdl.dsl.kit.Kit;
import dev.irdl.dsl.kit.Side;
import dev.irdl.dsl.kit.VecType;
import dev.irdl.text.IrParser;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The types and attributes that the processor implements. */
final class AttributesTest {
  private static final IrParser PARSER = IrParser.of(Context.of(Kit.dialect()));

  @Test
  void parametersAreReadTypedByNameAndAsAList() {
    VecType vector = Kit.vecType(3, F32);
    assertThat(vector.size()).isEqualTo(3);
    assertThat(vector.getParameter("element")).isEqualTo(F32);
    assertThat(vector.getParameters()).containsExactly(IntegerAttr.of(3, I64), F32);
  }

  @Test
  void handWrittenFactoriesStandBesideGeneratedOnesAndGiveTheSameInstance() {
    assertThat(Kit.pair(F32)).isSameAs(Kit.vecType(2, F32)).isSameAs(VecType.create(2, F32));
  }

  @Test
  void parametersAreCheckedAtConstruction() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Kit.vecType(33, F32))
        .withMessageContainingAll("kit.vec", "parameter 'size' must be from 0 to 32, but is 33");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Kit.spanAttr(IntegerAttr.of(1, I32), IntegerAttr.of(2, I64)))
        .withMessageContaining("parameter 'to' must be an attribute whose type is i32");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Kit.spanAttr(IntegerAttr.of(2, I32), IntegerAttr.of(1, I32)))
        .withMessageContaining("must not run backwards");
  }

  @Test
  void eachSyntaxReadsWhatItWrites() {
    assertText(Kit.tokenType(), "!kit.token");
    assertText(Kit.vecType(3, F32), "!kit.vec<3 x f32>");
    assertText(Kit.paintedType(Colour.BLUE), "painted<return>");
    assertText(Kit.paintedType(Colour.GREEN, 2), "painted<\"sea-green\", 2>");
    assertText(Kit.optionsAttr(), "#kit.options");
    assertText(
        Kit.optionsAttr(
            Optional.of("t"),
            false,
            Set.of(Access.READ, Access.WRITE),
            List.of(1),
            Optional.of(Kit.pair(F32))),
        "#kit.options<title = \"t\", fast = false, access = read, write, default = [1], vector = <2 x f32>>");
    assertText(Kit.shapeAttr(List.of(1L, 2L), Side.LEFT), "#kit.shape<1, 2, left>");
    assertText(
        Kit.shapeAttr(List.of(), Side.RIGHT, Optional.of(1L), Optional.of(2L)),
        "#kit.shape<, right : 1 to 2>");
    assertText(
        Kit.spanAttr(IntegerAttr.of(1, I32), IntegerAttr.of(2, I32)),
        "#kit.span<1 : i32, 2 : i32>");
    assertText(Kit.poisonAttr("why", I32), "#kit.poison<reason = \"why\"> : i32");
    assertText(Kit.decimalAttr(new BigDecimal("1.50")), "#kit.decimal<\"1.50\">");
    assertText(Kit.ratioAttr(5), "#kit.ratio<5 percent>");
    assertText(Kit.accessAttr(Set.of(Access.values())), "#kit.access<any>");
  }

  private static void assertText(Attribute attribute, String text) {
    assertThat(attribute).hasToString(text);
    assertThat(PARSER.parseAttribute(text)).isSameAs(attribute);
  }

  @Test
  void seededInstancesReadBackWithEveryParameter() {
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      List<Long> sizes = random.longs(random.nextInt(3)).boxed().toList();
      Set<Access> access =
          Stream.of(Access.values())
              .filter(each -> random.nextBoolean())
              .collect(Collectors.toSet());
      for (Attribute attribute :
          List.of(
              Kit.shapeAttr(
                  sizes,
                  random.nextBoolean() ? Side.LEFT : Side.RIGHT,
                  maybe(random, random.nextLong()),
                  maybe(random, random.nextLong())),
              Kit.optionsAttr(
                  maybe(random, "a, \"b\">"),
                  random.nextBoolean(),
                  access,
                  random.ints(random.nextInt(3)).boxed().toList(),
                  maybe(random, Kit.pair(I1))),
              Kit.paintedType(
                  List.of(Colour.values()).get(random.nextInt(3)), random.nextInt(3) - 1))) {
        assertThat(PARSER.parseAttribute(attribute.toString())).isSameAs(attribute);
      }
    }
  }

  private static <T> Optional<T> maybe(Random random, T value) {
    return random.nextBoolean() ? Optional.of(value) : Optional.empty();
  }
}
