package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.builtin.check.DenseArrayOf;
import dev.irdl.builtin.check.FlatSymbol;
import dev.irdl.check.Each;
import dev.irdl.check.OfType;
import dev.irdl.importer.Gap;
import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.cpp.Sort;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.model.Rule;
import dev.irdl.importer.model.Setting;
import dev.irdl.importer.translate.Target.Form;
import dev.irdl.spi.signature.Arity;
import dev.irdl.storage.FlatSymbolRef;
import dev.irdl.storage.SymbolName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Gives each attribute or property of an op the Java type that its predicate allows. */
record Properties(Classes classes, Constraints constraints) {
  private static final Rule FLAT = new Rule.Use(ClassName.get(FlatSymbol.class), "");

  void translate(Part part, Def def, Notes notes) {
    part.constraint = def;
    if (def.is("Property")) {
      nativeProperty(part, def, notes);
      return;
    }
    List<Def> chain = def.chain("baseAttr");
    Def base = chain.get(chain.size() - 1);
    if (base.has("enumerants")) {
      part.store(Stored.enumerated(classes.enums.bare(base), false));
      chain.forEach(
          each -> each.defs("attrConstraints").forEach(more -> confine(part, more, notes)));
    } else {
      Constraints.Result result = constraints.of(def, part.name);
      notes.unchecked(part.toString(), result.unknown());
      Stored stored =
          stored(
              result.rule(), chain.stream().anyMatch(each -> each.name().equals("SymbolNameAttr")));
      // MLIR writes a number's type unless the constraint can build it, and a type with its name.
      boolean isInFull =
          stored.number() != null
              ? !stored.sort().isA(List.class)
                  && !stored.sort().equals(Sort.BOOLEAN)
                  && base.find("valueType").isEmpty()
              : stored.form() != Form.FULL
                  && (stored.sort().isA(Type.class)
                      || Cpp.shortName(base.text("storageType")).matches("(Attribute)?"));
      part.store(isInFull ? stored.with(Form.QUALIFIED, Rule.any()) : stored);
    }
    if (!part.stored().isUnit()) {
      presence(part, def.text("defaultValue"), def.flag("isOptional"), notes);
    }
  }

  private void confine(Part part, Def constraint, Notes notes) {
    Constraints.Result result = constraints.of(constraint, part.name);
    part.require(result.rule());
    notes.unchecked(part.toString(), result.unknown());
  }

  private static void presence(Part part, String value, boolean isOptional, Notes notes) {
    if (!value.isEmpty() && Defaults.apply(part, value)) {
      if (isOptional) {
        part.settings.add(Setting.of("storeDefault", "false"));
      }
    } else if (isOptional || !value.isEmpty()) {
      part.arity = Arity.OPTIONAL;
      if (!value.isEmpty()) {
        notes.add(
            Gap.Kind.DEFAULT, part + " is optional, as its default is " + Notes.quoted(value));
      }
    }
    part.requireFlags();
  }

  private void nativeProperty(Part part, Def def, Notes notes) {
    List<Def> chain = def.chain("baseProperty");
    Def base = chain.get(chain.size() - 1);
    boolean isPlain =
        chain.stream()
            .allMatch(
                each ->
                    each.equals(base) || each.is("DefaultValuedProp") || each.is("ConfinedProp"));
    Optional<Stored> stored =
        !isPlain
            ? Optional.empty()
            : base.find("enum").isPresent()
                ? Optional.of(
                    Stored.enumerated(classes.enums.unwrapped(base.def("enum"), false), false))
                : switch (base.is("_cls_UnitProp")
                    ? ""
                    : Cpp.shortName(base.text("interfaceType"))) {
                  case "int32_t" -> Stored.number(Types.I32);
                  case "int64_t" -> Stored.number(Types.I64);
                  case "bool" -> Stored.number(Types.I1);
                  case "StringRef" -> Optional.of(Stored.STRING);
                  default -> Optional.empty();
                };
    List<Cpp> leaves = new ArrayList<>(Members.conjuncts(def));
    if (stored.isPresent() && base.find("enum").isPresent()) {
      leaves.removeAll(Members.conjuncts(base)); // They say that it is one of the cases.
    }
    notes.unchecked(part.toString(), leaves);
    part.isNative = true;
    part.settings.add(Setting.of("isNative", "true"));
    part.store(stored.orElse(Stored.attribute(Attribute.class).with(Form.UNKNOWN, Rule.any())));
    if (stored.isPresent()) {
      presence(part, def.text("defaultValue"), false, notes);
    } else {
      part.arity = Arity.OPTIONAL;
      notes.add(Gap.Kind.CONSTRAINT, part + " may be any attribute, as C++ converts it");
    }
  }

  /** Returns the Java type that implies the most of a rule, with the rest of that rule. */
  private Stored stored(Rule rule, boolean isSymbolName) {
    List<Rule> parts = new ArrayList<>(rule.expanded());
    Stored stored =
        number(parts)
            .or(() -> list(parts))
            .or(() -> take(parts, Rule.instance(UnitAttr.class), Stored.UNIT))
            .or(
                () ->
                    take(
                        parts,
                        Rule.instance(StringAttr.class),
                        isSymbolName ? Stored.symbol(SymbolName.class) : Stored.STRING))
            .or(() -> take(parts, FLAT, Stored.symbol(FlatSymbolRef.class)))
            .orElseGet(() -> instance(parts));
    return stored.with(stored.form(), Rule.all(parts));
  }

  private static Optional<Stored> take(List<Rule> parts, Rule wanted, Stored stored) {
    return parts.remove(wanted) ? Optional.of(stored) : Optional.empty();
  }

  private static Optional<Rule.Within> within(List<Rule> parts, Class<?> annotation) {
    return parts.stream()
        .filter(
            part ->
                part instanceof Rule.Within within
                    && within.annotation().equals(ClassName.get(annotation)))
        .map(Rule.Within.class::cast)
        .findFirst();
  }

  private static Optional<Stored> numberOf(Rule.Within typed) {
    List<Rule> inner = typed.inner().expanded();
    Rule only =
        inner.equals(List.of(Rule.instance(IndexType.class)))
            ? new Rule.Equal(Types.INDEX)
            : Rule.all(inner);
    return only instanceof Rule.Equal equal && equal.value() instanceof Type type
        ? Stored.number(type)
        : Optional.empty();
  }

  private static Optional<Stored> number(List<Rule> parts) {
    List<Rule> classes = List.of(Rule.instance(IntegerAttr.class), Rule.instance(FloatAttr.class));
    Optional<Rule.Within> typed =
        within(parts, OfType.class).filter(unused -> !Collections.disjoint(parts, classes));
    Optional<Stored> number = typed.flatMap(Properties::numberOf);
    if (number.isPresent()) {
      parts.removeAll(classes);
      parts.remove(typed.orElseThrow());
    }
    return number;
  }

  private Optional<Stored> list(List<Rule> parts) {
    Optional<Rule.Within> dense = within(parts, DenseArrayOf.class);
    Optional<Rule.Within> each =
        within(parts, Each.class).filter(unused -> parts.contains(Rule.instance(ArrayAttr.class)));
    Optional<Stored> list =
        dense.isPresent()
            ? dense.flatMap(Properties::numberOf).flatMap(element -> element.list(true))
            : each.map(found -> stored(found.inner(), false))
                .filter(
                    element -> element.sort().type() != Attribute.class || element.target() != null)
                .flatMap(element -> element.list(false));
    if (list.isPresent()) {
      parts.remove(dense.or(() -> each).orElseThrow());
      parts.remove(Rule.instance(ArrayAttr.class));
    }
    return list;
  }

  private Stored instance(List<Rule> parts) {
    boolean isType = parts.remove(Rule.instance(Type.class));
    for (Rule part : parts) {
      Target target = classes.targetOf(part).orElse(null);
      if (target != null) {
        parts.remove(part);
        Cases cases = target.cases();
        return cases != null ? Stored.enumerated(cases, true) : Stored.attribute(target);
      }
    }
    return Stored.attribute(isType ? Type.class : Attribute.class);
  }
}
