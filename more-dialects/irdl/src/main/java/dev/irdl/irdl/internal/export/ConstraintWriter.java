package dev.irdl.irdl.internal.export;

import dev.irdl.builder.IrBuilder;
import dev.irdl.constraint.Constraint;
import dev.irdl.constraint.VarConstraint;
import dev.irdl.ir.Value;
import dev.irdl.irdl.Irdl;
import dev.irdl.irdl.internal.model.Constraints;
import dev.irdl.irdl.internal.model.NamedBase;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.constraint.AllOfConstraint;
import dev.irdl.spi.constraint.AnyOfConstraint;
import dev.irdl.spi.constraint.BaseConstraint;
import dev.irdl.spi.constraint.DefinitionConstraint;
import dev.irdl.spi.constraint.EqConstraint;
import dev.irdl.spi.constraint.ParamConstraint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes the constraint ops of one definition. In MLIR each of them is a variable, so only ours are
 * written once and shared.
 */
final class ConstraintWriter {
  private final Symbols symbols;
  private final IrBuilder builder;
  private final Map<String, Value> variables = new HashMap<>();

  ConstraintWriter(Symbols symbols, IrBuilder builder) {
    this.symbols = symbols;
    this.builder = builder;
  }

  /** Writes a constraint that {@link Widening} has returned. */
  Value write(Constraint constraint) {
    if (constraint instanceof VarConstraint variable) {
      Value known = variables.get(variable.name());
      Value value = known != null ? known : write(variable.bound());
      variables.put(variable.name(), value);
      return value;
    }
    if (constraint instanceof EqConstraint eq) {
      return Irdl.is(builder, eq.value());
    }
    if (constraint instanceof BaseConstraint base) {
      return named(Constraints.nameOf(base.type()).orElseThrow());
    }
    if (constraint instanceof NamedBase base) {
      return named(base.spelling());
    }
    if (constraint instanceof DefinitionConstraint base) {
      return instancesOf(base.definition());
    }
    if (constraint instanceof ParamConstraint param) {
      return Irdl.parametric(
          builder, symbols.find(param.definition()).orElseThrow(), writeAll(param.parameters()));
    }
    if (constraint instanceof AllOfConstraint all) {
      return Irdl.allOf(builder, writeAll(all.parts()));
    }
    return constraint instanceof AnyOfConstraint any
        ? anyOf(any.alternatives())
        : Irdl.any(builder);
  }

  List<Value> writeAll(List<Constraint> constraints) {
    return constraints.stream().map(this::write).toList();
  }

  /**
   * MLIR refuses alternatives that start with the same irdl.parametric, but not ones that first
   * check its base.
   */
  private Value anyOf(List<Constraint> alternatives) {
    Set<AttrDefinition> seen = new HashSet<>();
    List<Value> written = new ArrayList<>();
    for (Constraint alternative : alternatives) {
      List<AttrDefinition> heads = headsOf(alternative);
      boolean overlaps = !Collections.disjoint(seen, heads);
      seen.addAll(heads);
      written.add(
          write(overlaps ? Constraint.allOf(basesOf(alternative), alternative) : alternative));
    }
    return Irdl.anyOf(builder, written);
  }

  private static List<AttrDefinition> headsOf(Constraint alternative) {
    return alternative instanceof ParamConstraint param
        ? List.of(param.definition())
        : leadingParts(alternative).stream().flatMap(part -> headsOf(part).stream()).toList();
  }

  private static Constraint basesOf(Constraint alternative) {
    if (alternative instanceof ParamConstraint param) {
      return Constraint.base(param.definition());
    }
    List<Constraint> bases =
        leadingParts(alternative).stream().map(ConstraintWriter::basesOf).toList();
    return bases.isEmpty()
        ? alternative
        : bases.size() == 1 ? bases.get(0) : new AnyOfConstraint(bases);
  }

  /** Returns the parts of a combinator at which MLIR looks for overlaps. */
  private static List<Constraint> leadingParts(Constraint constraint) {
    List<Constraint> parts = Constraints.partsOf(constraint);
    return constraint instanceof AllOfConstraint ? parts.subList(0, 1) : parts;
  }

  private Value instancesOf(AttrDefinition definition) {
    return symbols
        .find(definition)
        .map(symbol -> Irdl.baseBuilder().baseRef(symbol).insert(builder).output())
        .orElseGet(() -> named((definition.isType() ? "!" : "#") + definition.name()));
  }

  private Value named(String name) {
    return Irdl.baseBuilder().baseName(name).insert(builder).output();
  }
}
