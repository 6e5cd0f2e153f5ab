package dev.irdl.spi.signature;
import dev.irdl.attribute.StringAttr;

import dev.irdl.attribute.Types;
import dev.irdl.spi.storage.Storages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The members of an op or an attribute, with those that the library adds to store sizes. */
public final class Signature {
  private final List<Member> members;
  private final Member[] searched;
  private final Layout[] layouts = new Layout[MemberKind.values().length];
  private final List<Member> constants;

  private Signature(List<Member.Builder> declared) {
    Map<String, Member> byName = new HashMap<>();
    List<Member> all = new ArrayList<>();
    List<Member> constant = new ArrayList<>();
    int[] counts = new int[layouts.length];
    int[] variableCounts = new int[layouts.length];
    for (Member.Builder builder : declared) {
      int slot = slot(builder.kind);
      Member member = builder.build(all.size(), counts[slot]++, variableCounts[slot]);
      variableCounts[slot] += member.isSingle() ? 0 : 1;
      all.add(member);
      if (member.kind().isConstant()) {
        constant.add(member);
      }
      if (byName.put(member.name(), member) != null) {
        throw new IllegalArgumentException("there are two members named '" + member.name() + "'");
      }
    }
    this.members = List.copyOf(all);
    this.searched = all.toArray(new Member[0]);
    this.constants = List.copyOf(constant);
    for (MemberKind kind : MemberKind.values()) {
      List<Member> ofKind = new ArrayList<>();
      for (Member member : all) {
        if (member.kind() == kind) {
          ofKind.add(member);
        }
      }
      Member sizes = kind.isTyped() ? byName.get(sizesName(kind)) : null;
      layouts[slot(kind)] =
          new Layout(
              kind,
              ofKind,
              variableCounts[slot(kind)],
              sizes != null && sizes.isSizes() ? sizes : null);
    }
  }

  @SuppressWarnings(
      "EnumOrdinal") // An array is read faster than an EnumMap, and every accessor reads it.
  private static int slot(MemberKind kind) {
    return kind.ordinal();
  }

  private static String sizesName(MemberKind kind) {
    return kind + "SegmentSizes";
  }

  /** Starts a signature with no members. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns all members in order. */
  public List<Member> members() {
    return members;
  }

  /** Returns the members of one kind in order. */
  public List<Member> members(MemberKind kind) {
    return layout(kind).members();
  }

  /** Returns the members that hold an attribute, in order. */
  public List<Member> constants() {
    return constants;
  }

  /** Returns how the members of one kind share an op's flat list. */
  public Layout layout(MemberKind kind) {
    return layouts[slot(kind)];
  }

  /** Returns the member of a name, or null if there is none. */
  public @Nullable Member find(String name) {
    // There are few members, and a map's code would be inlined into every accessor.
    int hash = name.hashCode();
    for (int i = 0; i != searched.length; i++) {
      if (searched[i].nameHash == hash && searched[i].name().equals(name)) {
        return searched[i];
      }
    }
    return null;
  }

  /** Returns the property or the declared attribute of a name, or null if there is none. */
  public @Nullable Member findConstant(StringAttr name) {
    for (Member member : searched) {
      if (name.equals(member.key)) {
        return member;
      }
    }
    return null;
  }

  /**
   * Returns the member of a name.
   *
   * @throws IllegalArgumentException if there is none
   */
  public Member member(String name) {
    Member member = find(name);
    if (member == null) {
      throw new IllegalArgumentException(
          "there is no member '"
              + name
              + "'; the members are "
              + members.stream().map(Member::name).toList());
    }
    return member;
  }

  /** Returns the member at an {@linkplain Member#index index}. */
  public Member member(int index) {
    return searched[index];
  }

  /** Gathers members. */
  public static final class Builder {
    private final List<Member.Builder> members = new ArrayList<>();
    private final Set<MemberKind> equalSized = new HashSet<>();
    private MemberKind sizesKind = MemberKind.PROPERTY;

    private Builder() {}

    /** Adds a member. */
    public Builder add(Member.Builder member) {
      members.add(member);
      return this;
    }

    /** Adds an operand, and returns it to be described. */
    public Member.Builder operand(String name) {
      return start(MemberKind.OPERAND, name);
    }

    /** Adds a result, and returns it to be described. */
    public Member.Builder result(String name) {
      return start(MemberKind.RESULT, name);
    }

    /** Adds a property, and returns it to be described. */
    public Member.Builder property(String name) {
      return start(MemberKind.PROPERTY, name);
    }

    /** Adds a member that is kept in the attribute dictionary, and returns it to be described. */
    public Member.Builder attribute(String name) {
      return start(MemberKind.ATTRIBUTE, name);
    }

    /** Adds a region, and returns it to be described. */
    public Member.Builder region(String name) {
      return start(MemberKind.REGION, name);
    }

    /** Adds a successor, and returns it to be described. */
    public Member.Builder successor(String name) {
      return start(MemberKind.SUCCESSOR, name);
    }

    /** Adds an attribute's parameter, and returns it to be described. */
    public Member.Builder parameter(String name) {
      return start(MemberKind.PARAMETER, name);
    }

    private Member.Builder start(MemberKind kind, String name) {
      Member.Builder member = Member.of(kind, name);
      members.add(member);
      return member;
    }

    /**
     * Declares that all optional and variadic members of a kind have one size, so none is stored.
     */
    public Builder equalSizes(MemberKind kind) {
      equalSized.add(kind);
      return this;
    }

    /** Keeps sizes in the attribute dictionary rather than among the properties. */
    public Builder sizesInDictionary() {
      sizesKind = MemberKind.ATTRIBUTE;
      return this;
    }

    /**
     * Returns the signature.
     *
     * @throws IllegalArgumentException if two members have one name
     */
    public Signature build() {
      List<Member.Builder> all = new ArrayList<>(members);
      for (Member.Builder member : members) {
        if (member.arity == Arity.NESTED) {
          member.companion =
              Objects.requireNonNullElse(member.companion, member.name + "_segments");
          all.add(sizes(member.companion));
        }
      }
      for (MemberKind kind : List.of(MemberKind.OPERAND, MemberKind.RESULT)) {
        int variable = 0;
        for (Member.Builder member : members) {
          variable += member.kind == kind && member.arity != Arity.SINGLE ? 1 : 0;
        }
        if (variable > 1 && !equalSized.contains(kind)) {
          all.add(sizes(sizesName(kind)));
        }
      }
      return new Signature(all);
    }

    private Member.Builder sizes(String name) {
      Member.Builder member =
          Member.of(sizesKind, name).storage(Storages.denseArray(Storages.ofInt(Types.I32)));
      member.isSizes = true;
      return member;
    }
  }
}
