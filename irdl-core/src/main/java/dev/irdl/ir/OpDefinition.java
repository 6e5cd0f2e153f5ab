package dev.irdl.ir;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.StringAttr;
import dev.irdl.internal.ir.PerDefinition;
import dev.irdl.spi.attribute.Models;
import dev.irdl.spi.ir.OpFactory;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What all ops of one name share: their members, their traits and their Java class. */
public final class OpDefinition {
  private static final Signature NO_MEMBERS = Signature.builder().build();

  // A file may name thousands of unregistered ops, which share these.
  private static final MemberTable EMPTY_TABLE = new MemberTable(NO_MEMBERS);
  private static final TraitSet NO_TRAITS = new TraitSet(List.of());

  private final String name;
  private final StringAttr quotedName;
  private final boolean registered;
  private final Signature signature;
  final MemberTable members;
  final TraitSet traits;
  final Models<Operation> models;
  final int hash;
  private final @Nullable OpFactory factory;
  private final Map<String, Supplier<OpDefinition>> terminators;
  // Shared by every op that holds only defaults; ops replace this array and never write to it.
  final @Nullable Attribute[] defaultProperties;
  private @Nullable BuilderPlan builderPlan;

  /** The values of each {@link PerDefinition}. A race can do no more than lose one. */
  @Nullable Object[] derived = {};

  private OpDefinition(StringAttr name, boolean registered, Builder builder) {
    this.name = name.value();
    this.quotedName = name;
    this.hash = this.name.hashCode();
    this.registered = registered;
    this.signature = builder.signature;
    this.members = registered ? new MemberTable(signature) : EMPTY_TABLE;
    this.traits = registered ? new TraitSet(builder.traits) : NO_TRAITS;
    this.models = builder.models;
    this.factory = builder.factory;
    this.terminators = Map.copyOf(builder.terminators);
    List<Member> properties = signature.members(MemberKind.PROPERTY);
    // An unregistered op keeps all its properties as one attribute.
    this.defaultProperties = new Attribute[registered ? properties.size() : 1];
    for (Member property : properties) {
      defaultProperties[property.position()] =
          property.storesDefault() ? property.defaultValue() : null;
    }
  }

  /** Starts the definition of an op, given its name with the dialect's prefix. */
  public static Builder builder(String name, Signature signature) {
    return new Builder(name, signature);
  }

  /** Returns the definition of an op about which nothing is known. Those of one name are equal. */
  public static OpDefinition unregistered(String name) {
    return unregistered(StringAttr.of(name));
  }

  /** Returns the definition of an op about which nothing is known, whose name may be any bytes. */
  public static OpDefinition unregistered(StringAttr name) {
    return new OpDefinition(name, false, new Builder("", NO_MEMBERS));
  }

  /** Returns the name with the dialect's prefix. */
  public String name() {
    return name;
  }

  /** Returns the exact bytes of the name. */
  public StringAttr quotedName() {
    return quotedName;
  }

  /** Returns whether anything is known about the op. */
  public boolean isRegistered() {
    return registered;
  }

  /** Returns the members. */
  public Signature signature() {
    return signature;
  }

  /** Returns the traits. */
  public List<Trait> traits() {
    return List.of(traits.all);
  }

  /** Returns the first trait of a class. */
  public <T> Optional<T> findTrait(Class<T> kind) {
    return Optional.ofNullable(kind.cast(traits.find(kind)));
  }

  /** Returns whether there is a trait of a class. */
  public boolean hasTrait(Class<? extends Trait> kind) {
    return traits.find(kind) != null;
  }

  /**
   * Returns whether there is a trait of a class, or the op is unregistered and so might have it.
   */
  public boolean mightHaveTrait(Class<? extends Trait> kind) {
    return !registered || hasTrait(kind);
  }

  /** Returns the op that ends the blocks of a region without being written. */
  public Optional<OpDefinition> implicitTerminator(Member region) {
    Supplier<OpDefinition> terminator = terminators.get(region.name());
    return terminator == null ? Optional.empty() : Optional.of(terminator.get());
  }

  BuilderPlan builderPlan() {
    BuilderPlan plan = builderPlan;
    if (plan == null) {
      plan = new BuilderPlan(this);
      builderPlan = plan;
    }
    return plan;
  }

  Operation instantiate() {
    Operation op = factory != null ? factory.instantiateOp() : new PlainOp();
    op.definition = this;
    op.properties = defaultProperties;
    return op;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof OpDefinition that
            && !registered
            && !that.registered
            && quotedName.equals(that.quotedName));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return name;
  }

  /** An op that has no Java class of its own. */
  private static final class PlainOp extends Operation {}

  /** Gathers the parts of a definition. */
  public static final class Builder {
    private final String name;
    private final Signature signature;
    private final List<Trait> traits = new ArrayList<>();
    private final Map<String, Supplier<OpDefinition>> terminators = new HashMap<>();
    private Models<Operation> models = Models.none();
    private @Nullable OpFactory factory;

    private Builder(String name, Signature signature) {
      this.name = name;
      this.signature = signature;
    }

    /** Sets how instances of the op's Java class are made. */
    public Builder factory(OpFactory constructor) {
      factory = constructor;
      return this;
    }

    /** Adds a trait. */
    public Builder trait(Trait trait) {
      traits.add(trait);
      return this;
    }

    /** Says how an op is seen as an interface that its class lacks, for {@link Operation#as}. */
    public <I> Builder model(Class<I> kind, Function<Operation, ? extends I> model) {
      models = models.with(kind, model);
      return this;
    }

    /** Names the implicit terminator of a region, lazily, since it may refer back to this op. */
    public Builder implicitTerminator(String region, Supplier<OpDefinition> terminator) {
      terminators.put(region, terminator);
      return this;
    }

    /** Returns the definition. */
    public OpDefinition build() {
      return new OpDefinition(StringAttr.of(name), true, this);
    }
  }
}
