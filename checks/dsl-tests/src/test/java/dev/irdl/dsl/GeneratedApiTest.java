package dev.irdl.dsl;

import static dev.irdl.attribute.Types.F32;
import static dev.irdl.attribute.Types.F64;
import static dev.irdl.attribute.Types.I1;
import static dev.irdl.attribute.Types.I32;
import static dev.irdl.attribute.Types.I64;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.builder.IrBuilder;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.dsl.kit.Access;
import dev.irdl.dsl.kit.Arities;
import dev.irdl.dsl.kit.Checked;
import dev.irdl.dsl.kit.Colour;
import dev.irdl.dsl.kit.Constants;
import dev.irdl.dsl.kit.Control;
import dev.irdl.dsl.kit.Costly;
import dev.irdl.dsl.kit.Kit;
import dev.irdl.dsl.kit.Side;
import dev.irdl.dsl.kit.Typed;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Value;
import dev.irdl.spi.rewrite.HasCanonicalForms;
import dev.irdl.text.IrParser;
import dev.irdl.trait.NoMemoryEffect;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The builders, accessors and setters that ops get. No test here makes a context to build. */
final class GeneratedApiTest {
  private final Block block = new Block(List.of(I32, I32, F32));
  private final IrBuilder b = IrBuilder.atEnd(block);
  private final Value x = block.getArgument(0);
  private final Value y = block.getArgument(1);
  private final Value z = block.getArgument(2);

  @Test
  void propertiesHaveJavaTypesAndNoneIsDropped() {
    Constants.Clauses op =
        Kit.clausesBuilder()
            .quiet(true)
            .exact(false)
            .count(7)
            .scale(2.5)
            .label("a")
            .colour(Colour.GREEN)
            .access(Access.READ, Access.RUN)
            .sizes(List.of(3L))
            .names(List.of("b"))
            .callee("f")
            .vector(Kit.pair(F32))
            .whole(Kit.pair(F64))
            .build();

    assertThat(
            List.<Object>of(
                op.quiet(),
                op.exact(),
                op.count(),
                op.scale(),
                op.colour(),
                op.access(),
                op.sizes()))
        .containsExactly(
            true, false, 7, 2.5, Colour.GREEN, Set.of(Access.READ, Access.RUN), List.of(3L));
    assertThat(
            List.<Optional<?>>of(op.label(), op.names(), op.callee(), op.vector(), op.whole())
                .stream()
                .<Object>map(Optional::orElseThrow))
        .containsExactly("a", List.of("b"), "f", Kit.pair(F32), Kit.pair(F64));
    assertThat(op.getProperties())
        .hasToString(
            "{access = #kit.access<read, run>, callee = @f, colour = -56 : i8, count = 7 : i16, exact = false, label = \"a\", names = [\"b\"], quiet, "
                + "scale = 2.500000e+00 : f64, sizes = array<i64: 3>, vector = !kit.vec<2 x f32>, whole = !kit.vec<2 x f64>}");
  }

  @Test
  void membersThatAreNeverSetHaveTheirDefaults() {
    Constants.Clauses op = Kit.clauses(b);
    assertThat(
            List.<Object>of(
                op.quiet(),
                op.exact(),
                op.count(),
                op.scale(),
                op.colour(),
                op.access(),
                op.sizes(),
                op.label(),
                op.device()))
        .containsExactly(
            false,
            true,
            -1,
            0.5,
            Colour.RED,
            Set.of(),
            List.of(2L, 2L),
            Optional.empty(),
            Optional.empty());
    assertThat(((DictionaryAttr) op.getProperties()).get("count")).isEmpty();
  }

  @Test
  void aNumberThatDoesNotFitItsStorageIsRefusedRatherThanCut() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Kit.clausesBuilder().count(100_000).build());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Kit.clausesBuilder().count(40_000).build());
  }

  @Test
  void declaredAttributesStayInTheDictionary() {
    Constants.Dictionaries op = Kit.dictionaries(b, Side.RIGHT, 8);
    assertThat(op.getProperties()).hasToString("{side = 1 : i64}");
    assertThat(op.getAttributes()).hasToString("{align = 8 : i64, mode = \"fast\"}");
    op.setAttribute("align", IntegerAttr.of(16, I64));
    assertThat(op.align()).isEqualTo(16);
  }

  @Test
  void anOpKeepsItsClassOnceInsertedClonedOrParsed() {
    Typed.Add add = Kit.addBuilder(x, y).insert(b);
    assertThat(block.getFirst()).isSameAs(add);
    assertThat(add.getOperands()).containsExactly(add.lhs(), add.rhs());
    assertThat(add.clone()).isInstanceOf(Typed.Add.class);
    IrParser parser = IrParser.of(Context.of(Kit.dialect())).withoutImplicitModule();
    assertThat(parser.parse("%0 = kit.token")).isInstanceOf(Typed.Token.class);
    assertThat(parser.parse("%0 = \"kit.token\"() : () -> !kit.token"))
        .isInstanceOf(Typed.Token.class);
  }

  @Test
  void settingAnOptionalMemberAgainReplacesIt() {
    var builder = Kit.clausesBuilder();
    builder.device(x).label("first").quiet(true).count(1);
    builder.device(Optional.of(y)).label(Optional.empty()).quiet(false).count(Optional.empty());
    Constants.Clauses op = builder.build();
    assertThat(op.getOperands()).containsExactly(y);
    assertThat(op.label()).isEmpty();
    assertThat(op.quiet()).isFalse();
    assertThat(op.count()).isEqualTo(-1);
    assertThat(x.hasUses()).isFalse();
  }

  @Test
  void theLastSettingWinsWhetherTypedOrByName() {
    Attribute named = StringAttr.of("named");
    assertThat(Kit.noteBuilder().text("typed").withAttribute("text", named).build().text())
        .contains("named");
    assertThat(Kit.noteBuilder().withAttribute("text", named).text("typed").build().text())
        .contains("typed");
    assertThat(Kit.noteBuilder().withAttribute("text", named).text(Optional.empty()).build().text())
        .isEmpty();
  }

  @Test
  void theLibraryKeepsSegmentSizesThroughSetters() {
    Arities.Operands op =
        Kit.operandsBuilder(List.of(x, y), z, List.of(List.of(x), List.of())).build();
    assertThat(op.getProperties())
        .hasToString(
            "{group_sizes = array<i32: 1, 0>, operandSegmentSizes = array<i32: 2, 1, 0, 1>}");

    op.setMany(List.of());
    op.setMaybe(Optional.of(y));
    op.setOne(x);
    op.setGroups(List.of(List.of(), List.of(z, z)));
    assertThat(op.getProperties())
        .hasToString(
            "{group_sizes = array<i32: 0, 2>, operandSegmentSizes = array<i32: 0, 1, 1, 2>}");
    assertThat(op.getOperands()).containsExactly(x, y, z, z);
    assertThat(op.maybe()).contains(y);
    assertThat(op.groups()).containsExactly(List.of(), List.of(z, z));
  }

  @Test
  void theLibraryKeepsResultSegmentSizes() {
    Arities.Results op = Kit.results(b, List.of(x), List.of(), F32, I1, I64);
    assertThat(op.getAttribute("resultSegmentSizes").orElseThrow())
        .hasToString("array<i32: 0, 1, 2>");
    assertThat(op.maybe()).isEmpty();
    assertThat(Value.typesOf(op.many())).containsExactly(I1, I64);
  }

  @Test
  void settersChangeAndRemoveProperties() {
    Constants.Clauses op = Kit.clausesBuilder().quiet(true).label("a").build();
    op.setQuiet(false);
    op.setLabel(Optional.empty());
    op.setAccess(Set.of(Access.WRITE));
    assertThatOp(op).printsAs("kit.clauses access<write>");
  }

  @Test
  void anOptionalMemberCountsAmongEqualSizes() {
    Arities.Zip with = Kit.zipBuilder(List.of(x), z, List.of(), List.of()).right(y).build();
    assertThat(List.of(with.left(), with.middle(), with.right()))
        .containsExactly(List.of(x), z, Optional.of(y));
    Arities.Zip without = Kit.zip(b, List.of(), z, List.of(I1), I64);
    assertThat(List.of(without.left(), without.middle(), without.right()))
        .containsExactly(List.of(), z, Optional.empty());
    assertThat(without.getAttribute("operandSegmentSizes")).isEmpty();

    assertThatExceptionOfType(DiagnosticException.class)
        .isThrownBy(() -> Kit.zip(b, List.of(x), z, List.of()))
        .withMessageContainingAll(
            "'kit.zip'",
            "operand 'left' and operand 'right' must be of equal size, but hold 1 and 0");
  }

  @Test
  void membersMayBeNamedLikeTheLibrarysOwn() {
    Arities.Awkward op =
        Kit.classBuilder(List.of(x), y, "n", I1, 5, F32, List.of(F64))
            .context(z)
            .location(3)
            .build(true)
            .insert(Side.LEFT)
            .fallback("d")
            .insert(b);
    assertThat(
            List.<Object>of(
                op.operands(),
                op.builder(),
                op.context(),
                op.name(),
                op.type(),
                op.location(),
                op.build(),
                op.insert(),
                op.resultType()))
        .containsExactly(
            List.of(x),
            y,
            Optional.of(z),
            "n",
            I1,
            Optional.of(3L),
            true,
            Optional.of(Side.LEFT),
            5L);
    assertThat(op.results()).containsExactly(op.getResult(1));
    assertThat(op.getName()).isEqualTo("kit.class");
    assertThat(op.getAttribute("default")).contains(StringAttr.of("d"));
  }

  @Test
  void anOperandThatASubclassAddsComesBeforeAnInheritedResultsType() {
    Typed.Scale op = Kit.scaleBuilder(x, z, F64).build();
    assertThat(op.getOperands()).containsExactly(x, z);
    assertThat(op.getResultTypes()).containsExactly(F64);
  }

  @Test
  void buildersTakeAttributesAndALocation() {
    Location here = FileLocation.of("here.kit", 3, 4);
    b.setLocation(FileLocation.of("there.kit", 1, 1));
    Typed.Token op =
        Kit.tokenBuilder().withAttribute("my.mark", UnitAttr.VALUE).withLocation(here).insert(b);
    assertThat(op.getLocation()).isEqualTo(here);
    assertThat(op.getAttributes()).hasToString("{my.mark}");
    assertThat(Kit.token(b).getLocation()).isEqualTo(b.location());
  }

  @Test
  void successorsAreTiedToTheOperandsThatTheyForward() {
    Block first = new Block();
    Control.Switch op =
        Kit.switchOp(
            b, List.of(x), List.of(List.of(y), List.of(z, z)), first, new Block(), new Block());
    assertThat(op.getEdge(2).getOperands()).contains(List.of(z, z));
    op.getEdge(1).setOperands(List.of());
    assertThat(op.forwarded()).containsExactly(List.of(), List.of(z, z));
    assertThat(op.passed()).containsExactly(x);

    op.setFallback(op.targets().get(0));
    assertThat(first.hasPredecessors()).isFalse();
  }

  @Test
  void passesCanQueryTraitsAndInterfaces() {
    Kit.add(b, x, y);
    Kit.checked(b, x, 6);
    assertThat(block.getFirst().hasTrait(NoMemoryEffect.class)).isTrue();
    assertThat(block.getLast().hasTrait(Checked.Unused.class)).isTrue();
    assertThat(
            block.getOperations().stream()
                .map(op -> op instanceof Costly costly ? costly.cost() : 0L))
        .containsExactly(0L, 6L);
    assertThat(((HasCanonicalForms) block.getFirst()).canonicalForms())
        .extracting(dev.irdl.rewrite.Pattern::name)
        .containsExactly("Add.takeLhs", "Add.decline");
  }

  @Test
  void anOpMadeFromListsHasItsClassAndIsCaughtByVerification() {
    OpDefinition add = Kit.dialect().findOp("add").orElseThrow();
    Operation wrong =
        b.insert(OperationState.of(add).operands(List.of(x)).resultTypes(List.of(I32)).create());
    assertThat(wrong).isInstanceOf(Typed.Add.class);
    assertThatOp(wrong).hasFault("2 operands");
  }
}
