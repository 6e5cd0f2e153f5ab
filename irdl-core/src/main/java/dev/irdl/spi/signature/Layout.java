package dev.irdl.spi.signature;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Types;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Divides an op's flat list of operands, results, regions or successors among its members. */
public final class Layout {
  private final MemberKind kind;
  private final List<Member> members;
  private final @Nullable Member sizes;

  private final int variable;
  private final int fixed;

  /** Whether one member takes whatever the single ones leave, however many that are. */
  private final boolean isOpen;

  Layout(MemberKind kind, List<Member> members, int variable, @Nullable Member sizes) {
    this.kind = kind;
    this.members = List.copyOf(members);
    this.sizes = sizes;
    this.variable = variable;
    this.fixed = members.size() - variable;
    boolean hasOptional = false;
    for (Member member : members) {
      member.layout = this;
      hasOptional |= member.arity() == Arity.OPTIONAL;
    }
    this.isOpen = variable == 1 && !hasOptional && sizes == null;
  }

  /** Returns the members of this kind in order. */
  public List<Member> members() {
    return members;
  }

  /**
   * Returns the member that stores each member's size. Without one, all sizes that can vary are
   * equal.
   */
  public @Nullable Member sizes() {
    return sizes;
  }

  /** Returns how many members are optional or variadic. */
  public int variableCount() {
    return variable;
  }

  /** Returns where a member starts, given the length of the flat list and the stored sizes. */
  public int start(Member member, int total, @Nullable Attribute stored) {
    if (member.startsAtItsPosition()) {
      return member.position();
    }
    if (sizes == null) {
      return member.position() + member.variableBefore * (equalSize(total) - 1);
    }
    int start = 0;
    for (int i = 0; i != member.position(); i++) {
      start += storedSize(stored, i);
    }
    return start;
  }

  /**
   * Returns how many values a member holds, given the length of the flat list and the stored sizes.
   */
  public int size(Member member, int total, @Nullable Attribute stored) {
    if (member.isSingle()) {
      return 1;
    }
    return sizes == null ? equalSize(total) : storedSize(stored, member.position());
  }

  private int equalSize(int total) {
    return total <= fixed ? 0 : variable == 1 ? total - fixed : (total - fixed) / variable;
  }

  private int storedSize(@Nullable Attribute stored, int position) {
    if (!(stored instanceof DenseArrayAttr array) || array.size() != fixed + variable) {
      throw new IllegalStateException(
          sizes + " does not give a size for each " + kind + "; verify the op first");
    }
    return array.getInt(position);
  }

  /**
   * Checks that the flat list can be divided.
   *
   * @throws InvalidIrException that says why it cannot
   */
  public void verify(int total, @Nullable Attribute stored) {
    if (isOpen ? total < fixed : total != fixed || variable > 0) {
      verifyInFull(total, stored);
    }
  }

  private void verifyInFull(int total, @Nullable Attribute stored) {
    if (sizes != null) {
      verifySizes(sizes, stored, total);
      if (stored instanceof DenseArrayAttr array && array.size() != members.size()) {
        throw new InvalidIrException(
            sizes + " must have " + members.size() + " sizes, but has " + array.size());
      }
    } else if (variable == 0 ? total != fixed : total < fixed) {
      throw new InvalidIrException(
          "needs "
              + (variable == 0 ? "" : "at least ")
              + fixed
              + " "
              + kind
              + (fixed == 1 ? "" : "s")
              + ", but has "
              + total);
    } else if (variable > 1 && (total - fixed) % variable != 0) {
      throw new InvalidIrException(
          "cannot divide "
              + (total - fixed)
              + " "
              + kind
              + "s equally among "
              + variable
              + " members");
    }
    for (int i = 0; variable > 0 && i < members.size(); i++) {
      Member member = members.get(i);
      int size = sizes != null ? storedSize(stored, i) : size(member, total, stored);
      if (member.isSingle() ? size != 1 : member.arity() == Arity.OPTIONAL && size > 1) {
        throw new InvalidIrException(
            member
                + " must hold "
                + (member.isSingle() ? "exactly" : "at most")
                + " one, but holds "
                + size);
      }
    }
  }

  /**
   * Checks that a member holds sizes that add up to a total.
   *
   * @throws InvalidIrException that says why it does not
   */
  public static void verifySizes(Member sizes, @Nullable Attribute stored, int total) {
    if (!(stored instanceof DenseArrayAttr array) || !array.elementType().equals(Types.I32)) {
      throw new InvalidIrException(
          sizes
              + (stored == null
                  ? " is missing"
                  : " must be a dense array of i32, but is " + stored));
    }
    long sum = 0;
    for (int i = 0; i < array.size(); i++) {
      if (array.getInt(i) < 0) {
        throw new InvalidIrException(sizes + " holds a negative size");
      }
      sum += array.getInt(i);
    }
    if (sum != total) {
      throw new InvalidIrException(
          sizes + " adds up to " + sum + ", but there are " + total + " values");
    }
  }
}
