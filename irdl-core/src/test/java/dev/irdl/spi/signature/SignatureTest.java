package dev.irdl.spi.signature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Types;
import dev.irdl.constraint.Constraint;
import dev.irdl.constraint.VarConstraint;
import dev.irdl.spi.storage.Storages;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SignatureTest {
  private static Member.Builder operand(String name, Arity arity) {
    return Member.of(MemberKind.OPERAND, name).arity(arity);
  }

  private static Signature.Builder twoLists() {
    return Signature.builder()
        .add(operand("a", Arity.VARIADIC))
        .add(operand("b", Arity.SINGLE))
        .add(operand("c", Arity.VARIADIC));
  }

  private static Attribute sizes(Integer... sizes) {
    return Storages.denseArray(Storages.ofInt(Types.I32)).encode(List.of(sizes));
  }

  @Test
  void describesMembersAfterAddingThem() {
    Constraint index = Constraint.eq(Types.INDEX);
    Signature.Builder members = Signature.builder();
    members.operand("flag").optional().equalTo(Types.I1);
    members.region("body").terminator("t.end", true).arguments(index).blocks(1, 2);
    Signature signature = members.build();

    Member flag = signature.member("flag");
    assertThat(flag.kind()).isEqualTo(MemberKind.OPERAND);
    assertThat(flag.arity()).isEqualTo(Arity.OPTIONAL);
    assertThat(flag.constraint().matches(Types.I1)).isTrue();
    assertThat(flag.constraint().matches(Types.I32)).isFalse();
    assertThat(signature.member("body").regionRule())
        .isEqualTo(new RegionRule(1, 2, List.of(index), "t.end", true));
  }

  @Test
  void sizesAreStoredOnlyWhereTheyCannotBeWorkedOut() {
    assertThat(Signature.builder().add(operand("a", Arity.VARIADIC)).build().constants()).isEmpty();
    assertThat(twoLists().equalSizes(MemberKind.OPERAND).build().constants()).isEmpty();
    assertThat(twoLists().build().constants())
        .singleElement()
        .hasToString("property 'operandSegmentSizes'");
    assertThat(
            Signature.builder()
                .add(operand("a", Arity.NESTED))
                .build()
                .member("a_segments")
                .isSizes())
        .isTrue();
  }

  @Test
  void membersHaveNamesOfTheirOwn() {
    assertThatThrownBy(() -> twoLists().add(Member.of(MemberKind.RESULT, "a")).build())
        .hasMessage("there are two members named 'a'");
    assertThatThrownBy(() -> twoLists().build().member("d"))
        .hasMessageContaining("the members are [a, b, c");
  }

  @Test
  void storedSizesDivideTheOperands() {
    Signature signature = twoLists().build();
    Layout layout = signature.layout(MemberKind.OPERAND);
    assertThat(layout.members())
        .extracting(member -> layout.start(member, 6, sizes(2, 1, 3)))
        .containsExactly(0, 2, 3);
    assertThat(layout.size(signature.member("c"), 6, sizes(2, 1, 3))).isEqualTo(3);
  }

  @Test
  void equalSizesShareWhatSingleMembersLeave() {
    Layout layout = twoLists().equalSizes(MemberKind.OPERAND).build().layout(MemberKind.OPERAND);
    assertThat(layout.members())
        .extracting(member -> layout.start(member, 7, null))
        .containsExactly(0, 3, 4);
    assertThatThrownBy(() -> layout.verify(4, null))
        .hasMessage("cannot divide 3 operands equally among 2 members");
  }

  @Test
  void wrongSizesAreRefused() {
    Layout layout = twoLists().build().layout(MemberKind.OPERAND);
    assertThatThrownBy(() -> layout.verify(3, null)).hasMessageEndingWith("is missing");
    assertThatThrownBy(() -> layout.verify(3, sizes(1, 1, 2))).hasMessageContaining("adds up to 4");
    assertThatThrownBy(() -> layout.verify(3, sizes(-1, 1, 3)))
        .hasMessageContaining("a negative size");
    assertThatThrownBy(() -> layout.verify(3, sizes(2, 1)))
        .hasMessageContaining("must have 3 sizes");
    assertThatThrownBy(() -> layout.verify(3, sizes(1, 2, 0)))
        .hasMessage("operand 'b' must hold exactly one, but holds 2");
  }

  @Test
  void aPlanAsksOnlyForTypesThatFollowFromNothing() {
    Constraint shared = new VarConstraint("T", Constraint.any());
    Signature signature =
        Signature.builder()
            .add(operand("input", Arity.SINGLE).constraint(shared))
            .add(Member.of(MemberKind.RESULT, "same").constraint(shared))
            .add(Member.of(MemberKind.RESULT, "fixed").constraint(Constraint.eq(Types.I1)))
            .add(Member.of(MemberKind.RESULT, "free"))
            .build();
    assertThat(InferencePlan.forBuilder(signature).asked())
        .extracting(Member::name)
        .containsExactly("free");
    assertThat(InferencePlan.forParser(signature, List.of(), Set.of()).asked())
        .extracting(Member::name)
        .containsExactly("input", "free");
    assertThat(
            InferencePlan.forParser(signature, List.of(signature.member("free")), Set.of("T"))
                .asked())
        .isEmpty();
  }
}
