package dev.irdl.spi.signature;
import dev.irdl.attribute.StringAttr;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Constraint;
import dev.irdl.spi.constraint.AllOfConstraint;
import dev.irdl.spi.storage.Storages;
import dev.irdl.storage.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One operand, result, property, region or successor of an op, or one parameter of an attribute.
 */
public final class Member {
  private final MemberKind kind;
  private final String name;
  final @Nullable StringAttr key;
private final Arity arity;
 private final Constraint constraint;
  private final @Nullable Storage<?> storage;
  private final @Nullable Attribute defaultValue;
  private final boolean storesDefault;
  private final @Nullable Derivation derivation;
  private final boolean derivesForBuilderOnly;
  private final boolean isNative;
  private final RegionRule regionRule;
  private final @Nullable String companion;
  private final boolean isSizes;
  private final int index;
  private final int position;

  /** How many members of its kind before this one are optional or variadic. */
  final int variableBefore;

  final int nameHash;

  @SuppressWarnings("NullAway.Init") // Set by the signature, which alone makes members.
  Layout layout;

  private Member(Builder builder, int index, int position, int variableBefore) {
    this.variableBefore = variableBefore;
    this.kind = builder.kind;
    this.name = builder.name;
    this.nameHash = name.hashCode();
this.key = kind == MemberKind.PROPERTY || kind == MemberKind.ATTRIBUTE ? StringAttr.of(name) : null;
    this.arity = builder.arity;
    this.constraint =
        builder.parts.size() == 1
            ? builder.parts.get(0)
            : builder.parts.isEmpty() ? Constraint.any() : new AllOfConstraint(builder.parts);
    this.storage = builder.storage;
    this.defaultValue = builder.defaultValue;
    this.storesDefault = builder.storesDefault;
    this.derivation = builder.derivation;
    this.derivesForBuilderOnly = builder.derivesForBuilderOnly;
    this.isNative = builder.isNative;
    this.regionRule = builder.regionRule;
    this.companion = builder.companion;
    this.isSizes = builder.isSizes;
    this.index = index;
    this.position = position;
  }

  /** Starts a member that holds one of anything. */
  public static Builder of(MemberKind kind, String name) {
    return new Builder(kind, name);
  }

  /** Returns the part that this member plays. */
  public MemberKind kind() {
    return kind;
  }

  /** Returns the name that formats and messages use. */
  public String name() {
    return name;
  }

  /** Returns the name as a dictionary has it. */
  public StringAttr key() {
    return key != null ? key : StringAttr.of(name);
  }

  /** Returns how many values this member holds. */
  public Arity arity() {
    return arity;
  }

  /** Returns whether this member holds exactly one value. */
  public boolean isSingle() {
    return arity == Arity.SINGLE;
  }

  /** Returns what each type or attribute must satisfy; for a region, each entry argument's type. */
  public Constraint constraint() {
    return constraint;
  }

  /** Returns how a constant member is stored and written. */
  public Storage<?> storage() {
    return storage != null ? storage : Storages.attribute(Attribute.class);
  }

  /** Returns whether this member is a flag that is stored as a unit. */
  public boolean isUnit() {
    return Storages.unit().equals(storage);
  }

  /** Returns the value of a constant member that was given none. */
  public @Nullable Attribute defaultValue() {
    return defaultValue;
  }

  /** Returns whether a new op stores the default rather than nothing. */
  public boolean storesDefault() {
    return storesDefault;
  }

  /** Returns whether a valid op or attribute can be made without mentioning this member. */
  public boolean canBeOmitted() {
    return !isSingle() || defaultValue != null;
  }

  /** Returns the function that derives this member's types in every valid op. */
  public @Nullable Derivation derivation() {
    return derivesForBuilderOnly ? null : derivation;
  }

  /** Returns the function from which a builder takes this member's types. */
  @Nullable Derivation builderDerivation() {
    return derivation;
  }

  /** Returns whether this is a property that an attribute of the same name does not set. */
  public boolean isNative() {
    return isNative;
  }

  /** Returns what each region of this member must look like. */
  public RegionRule regionRule() {
    return regionRule;
  }

  /**
   * Returns the name of a member that goes with this one: for nested operands the property that
   * holds their sizes, and for a successor the operands that it forwards.
   */
  public @Nullable String companion() {
    return companion;
  }

  /** Returns whether this member holds the sizes of others, and so is kept by the library. */
  public boolean isSizes() {
    return isSizes;
  }

  /** Returns this member's place among all members of its signature. */
  public int index() {
    return index;
  }

  /** Returns this member's place among the members of its kind. */
  public int position() {
    return position;
  }

  /**
   * Returns whether all members of its kind before this one are single, so that its start never
   * moves.
   */
  public boolean startsAtItsPosition() {
    return variableBefore == 0;
  }

  /** Returns the layout of all members of this one's kind. */
  public Layout layout() {
    return layout;
  }

  /** Returns the phrase that messages use, such as {@code operand 'lhs'}. */
  @Override
  public String toString() {
    return kind + " '" + name + "'";
  }

  /** Describes a member, which a {@link Signature} then numbers. */
  public static final class Builder {
    final MemberKind kind;
    final String name;
    Arity arity = Arity.SINGLE;
    @Nullable String companion;
    boolean isSizes;
    private final List<Constraint> parts = new ArrayList<>();
    private @Nullable Storage<?> storage;
    private @Nullable Attribute defaultValue;
    private boolean storesDefault;
    private @Nullable Derivation derivation;
    private boolean derivesForBuilderOnly;
    private boolean isNative;
    private RegionRule regionRule = RegionRule.ANY;

    private Builder(MemberKind kind, String name) {
      this.kind = kind;
      this.name = name;
    }

    /** Sets how many values the member holds. */
    public Builder arity(Arity value) {
      arity = value;
      return this;
    }

    /** Makes the member {@link Arity#OPTIONAL}. */
    public Builder optional() {
      return arity(Arity.OPTIONAL);
    }

    /** Makes the member {@link Arity#VARIADIC}. */
    public Builder variadic() {
      return arity(Arity.VARIADIC);
    }

    /** Makes the member {@link Arity#NESTED}. */
    public Builder nested() {
      return arity(Arity.NESTED);
    }

    /** Adds a constraint. */
    public Builder constraint(Constraint part) {
      parts.add(part);
      return this;
    }

    /** Adds the constraint that accepts one attribute. */
    public Builder equalTo(Attribute value) {
      return constraint(Constraint.eq(value));
    }

    /** Sets how a constant is stored, and adds the constraint that this implies. */
    public Builder storage(Storage<?> value) {
      storage = value;
      parts.add(0, value.constraint());
      return this;
    }

    /** Sets the value of a constant that is given none, and whether a new op stores it. */
    public Builder defaultValue(Attribute value, boolean stored) {
      defaultValue = value;
      storesDefault = stored;
      return this;
    }

    /** Sets the function that derives the member's types. */
    public Builder derivation(Derivation value) {
      derivation = value;
      return this;
    }

    /** Makes the derivation a default, which the verifier ignores. */
    public Builder builderOnly() {
      derivesForBuilderOnly = true;
      return this;
    }

    /** Makes a property {@linkplain Member#isNative native}. */
    public Builder nativeProperty() {
      isNative = true;
      return this;
    }

    /** Derives the member's one type from the members of some names. */
    public Builder derivedType(Function<Derivation.Inputs, Type> type, String... inputs) {
      return derivedTypes(in -> List.of(type.apply(in)), inputs);
    }

    /** Derives the member's types from the members of some names. */
    public Builder derivedTypes(
        Function<Derivation.Inputs, List<? extends Type>> types, String... inputs) {
      return derivation(new Derivation(List.of(inputs), types));
    }

    /** Sets the least and the greatest number of blocks in each region. */
    public Builder blocks(int min, int max) {
      RegionRule old = regionRule;
      return regionRule(
          new RegionRule(min, max, old.arguments(), old.terminator(), old.implicit()));
    }

    /** Sets a constraint for each argument of a region's entry block. */
    public Builder arguments(Constraint... each) {
      RegionRule old = regionRule;
      return regionRule(
          new RegionRule(
              old.minBlocks(), old.maxBlocks(), List.of(each), old.terminator(), old.implicit()));
    }

    /** Names the op that ends each block, and says whether custom syntax may leave it out. */
    public Builder terminator(String opName, boolean isImplicit) {
      RegionRule old = regionRule;
      return regionRule(
          new RegionRule(old.minBlocks(), old.maxBlocks(), old.arguments(), opName, isImplicit));
    }

    /** Sets what each region must look like. */
    public Builder regionRule(RegionRule value) {
      regionRule = value;
      return this;
    }

    /** Sets the {@linkplain Member#companion companion}. */
    public Builder companion(String memberName) {
      companion = memberName;
      return this;
    }

    Member build(int index, int position, int variableBefore) {
      return new Member(this, index, position, variableBefore);
    }
  }
}
