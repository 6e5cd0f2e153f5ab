package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.check.OfType;
import dev.irdl.constraint.Constraint;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.model.Rule;
import dev.irdl.spi.constraint.BindingConstraint;
import dev.irdl.spi.constraint.Inference;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.format.AttrFormat;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.storage.EnumStorage;
import dev.irdl.spi.storage.FlagStorage;
import dev.irdl.spi.storage.Storages;
import dev.irdl.spi.syntax.AttrSyntax;
import dev.irdl.storage.Storage;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The model of a definition whose classes do not exist yet, as far as the check of a format looks
 * at it. The processor will make that check too, so no format is written that would fail it.
 */
final class StandIns {
  /** The type that stands for any that is fixed. */
  private static final Constraint FIXED = Constraint.eq(Types.I1);

  private StandIns() {}

  /** An attribute that holds one parameter. */
  private static final class Wrapper extends ParametricDefinition {
    private final Storage<?> value;
    private final String format;

    Wrapper(Storage<?> value, String format) {
      super("stand.in", false, "", List.of("value"));
      this.value = value;
      this.format = format;
    }

    @Override
    protected Signature declare() {
      return Signature.builder()
          .add(Member.of(MemberKind.PARAMETER, "value").storage(value))
          .build();
    }

    @Override
    protected AttrSyntax declareSyntax() {
      return new AttrFormat(this, signature(), format, false);
    }
  }

  static Storage<?> defined() {
    return Storages.attribute(Type.class, new Wrapper(Storages.bool(), "`<` $value `>`"));
  }

  static Storage<?> of(Class<?> kind) {
    return Stream.of(
            Type.class,
            StringAttr.class,
            SymbolRefAttr.class,
            ArrayAttr.class,
            DictionaryAttr.class,
            TypedAttr.class)
        .filter(known -> known.isAssignableFrom(kind))
        .<Storage<?>>map(Storages::attribute)
        .findFirst()
        .orElseGet(
            () ->
                kind == Attribute.class
                    ? Storages.attribute(Attribute.class)
                    : Storages.attribute(Location.class));
  }

  static Storage<?> of(Cases cases, boolean isWrapped) {
    List<EnumStorage.Entry<String>> entries =
        cases.constants().keySet().stream()
            .map(Cases::keyword)
            .map(word -> new EnumStorage.Entry<>(word, word, 1))
            .toList();
    EnumStorage<String> single = new EnumStorage<>(64, entries);
    FlagStorage<String> flags = single.flags(cases.info().block("separator"), cases.none(), "");
    Storage<?> bare = !cases.isFlags() ? single : cases.isQuoted() ? flags.quoted() : flags;
    Def wrapper = cases.wrapper();
    return isWrapped && wrapper != null
        ? Storages.wrapped(new Wrapper(bare, wrapper.text("assemblyFormat")), Storages.bool())
        : bare;
  }

  /** Returns a signature, given which members have an {@code Infer} method that a person wrote. */
  static Signature.Builder signature(List<Part> parts, Predicate<Part> isInferredByHand) {
    Signature.Builder signature = Signature.builder();
    for (Part part : parts) {
      Member.Builder member =
          Member.of(part.kind, part.name).arity(part.arity).regionRule(part.regionRule);
      part.rule.expanded().forEach(rule -> member.constraint(constraint(rule)));
      if (part.kind.isConstant()) {
        member.storage(part.stored().standIn());
        if (part.stored().isUnit()) {
          member.optional();
        }
        if (part.hasDefault) {
          member.defaultValue(UnitAttr.VALUE, true);
        }
        if (part.isNative) {
          member.nativeProperty();
        }
      }
      Part.Derived derived = part.derived;
      if (isInferredByHand.test(part)) {
        member.derivedTypes(inputs -> List.of());
      } else if (derived != null) {
        member.derivedTypes(
            inputs -> List.of(),
            derived.inputs().stream().map(input -> input.name).toArray(String[]::new));
        if (derived.isDefault()) {
          member.builderOnly();
        }
      }
      signature.add(member);
    }
    return signature;
  }

  /** Returns whether a rule leaves only one type. */
  static boolean isFixed(Rule rule) {
    return Inference.isDetermined(constraint(rule), Set.of());
  }

  private static Constraint constraint(Rule rule) {
    if (rule instanceof Rule.All || rule instanceof Rule.Alias) {
      return Constraint.allOf(rule.expanded().stream().map(StandIns::constraint).toArray());
    }
    if (rule instanceof Rule.Variable variable) {
      return Constraint.var(variable.name(), constraint(variable.bound()));
    }
    if (rule instanceof Rule.Within within
        && within.annotation().equals(ClassName.get(OfType.class))) {
      return new BindingConstraint(Constraint.any(), List.of(constraint(within.inner())));
    }
    return rule instanceof Rule.Equal
            || (rule instanceof Rule.Parameters of && of.rules().isEmpty())
        ? FIXED
        : Constraint.any();
  }
}
