package dev.irdl.irdl.internal.export;

import dev.irdl.attribute.Type;
import dev.irdl.builder.IrBuilder;
import dev.irdl.constraint.Constraint;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Trait;
import dev.irdl.ir.Value;
import dev.irdl.irdl.Irdl;
import dev.irdl.irdl.OperationOp;
import dev.irdl.irdl.RegionOpBuilder;
import dev.irdl.irdl.Variadicity;
import dev.irdl.irdl.VariadicityArrayAttr;
import dev.irdl.irdl.internal.model.MlirNames;
import dev.irdl.irdl.internal.model.OpPredicate;
import dev.irdl.irdl.internal.model.Summary;
import dev.irdl.spi.assembly.OpSyntax;
import dev.irdl.spi.constraint.AnyConstraint;
import dev.irdl.spi.constraint.Inference;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.RegionRule;
import dev.irdl.spi.signature.Signature;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.trait.GraphRegions;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.NoTerminator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Exports one op. */
public final class OpExporter {
  private final Symbols symbols;
  private final OpDefinition op;
  private final Signature signature;
  private final LossReport report;
  private final IrBuilder body = new IrBuilder();
  private final ConstraintWriter writer;
  private final Set<String> names = new HashSet<>();

  public OpExporter(Symbols symbols, OpDefinition op, LossReport report) {
    this.symbols = symbols;
    this.op = op;
    this.signature = op.signature();
    this.report = report;
    this.writer = new ConstraintWriter(symbols, body);
  }

  public void export(IrBuilder dialect) {
    String name = Symbols.localName(op.name());
    if (!MlirNames.isValid(name)) {
      report.refuses("every such op, as " + Symbols.NAME_RULE);
      return;
    }
    OperationOp exported = Irdl.operation(dialect, name);
    op.findTrait(Summary.class).ifPresent(summary -> exported.setSummary(summary.text()));
    body.moveToEnd(exported.body().getEntry());
    exportValues(MemberKind.OPERAND);
    exportValues(MemberKind.RESULT);
    exportConstants();
    exportRegions();
    for (Member member : signature.members()) {
      if (member.derivation() != null) {
        report
            .on(member)
            .unchecked(
                "how its types follow from " + String.join(" and ", member.derivation().inputs()));
      }
      if (member.kind() == MemberKind.SUCCESSOR) {
        report.on(member).refuses("it, as IRDL has no successors");
      }
    }
    op.traits().forEach(this::reportTrait);
    JavaMethods.report(OperationState.of(op).create().getClass(), report);
  }

  private Constraint widened(Member member, Constraint constraint) {
    return new Widening(symbols, report.on(member)).of(constraint);
  }

  private Constraint widenedType(Member member, Constraint constraint) {
    Constraint widened = widened(member, constraint);
    return widened.equals(Constraint.base(Type.class)) ? Constraint.any() : widened;
  }

  private void exportValues(MemberKind kind) {
    List<String> listed = new ArrayList<>();
    List<Value> constraints = new ArrayList<>();
    List<Variadicity> variadicities = new ArrayList<>();
    for (Member member : signature.members(kind)) {
      Constraint constraint = widenedType(member, member.constraint());
      Variadicity variadicity =
          switch (member.arity()) {
            case SINGLE -> Variadicity.SINGLE;
            case OPTIONAL -> Variadicity.OPTIONAL;
            case VARIADIC, NESTED -> Variadicity.VARIADIC;
          };
      if (variadicity == Variadicity.VARIADIC
          && !Inference.isDetermined(constraint, Inference.variablesBoundBy(constraint))) {
        report
            .on(member)
            .refuses("values of different types, as in IRDL each constraint is a variable");
      }
      if (member.arity() == Arity.NESTED) {
        report.on(member).unchecked("the sizes of its groups");
      }
      listed.add(Symbols.memberName(member, names));
      constraints.add(writer.write(constraint));
      variadicities.add(variadicity);
    }
    if (variadicities.stream().filter(each -> each != Variadicity.SINGLE).count() > 1
        && signature.layout(kind).sizes() == null) {
      report.refuses("an op without the attribute " + kind + "SegmentSizes");
      report.unchecked("that its " + kind + "s come in groups of one size");
    }
    if (listed.isEmpty()) {
      return;
    }
    if (kind == MemberKind.OPERAND) {
      Irdl.operands(body, listed, constraints, VariadicityArrayAttr.of(variadicities));
    } else {
      Irdl.results(body, listed, constraints, VariadicityArrayAttr.of(variadicities));
    }
  }

  private void exportConstants() {
    List<String> listed = new ArrayList<>();
    List<Value> constraints = new ArrayList<>();
    for (Member member : signature.constants()) {
      if (member.kind() == MemberKind.PROPERTY) {
        report.on(member).writes("it among the attributes, and refuses it among the properties");
      }
      if (member.canBeOmitted()) {
        report.on(member).unchecked("it at all, as IRDL lists only attributes that must be there");
      } else if (!member.isSizes()) {
        listed.add(member.name());
        constraints.add(writer.write(widened(member, member.constraint())));
      }
    }
    if (!listed.isEmpty()) {
      Irdl.attributes(body, listed, constraints);
    }
  }

  private void exportRegions() {
    List<String> listed = new ArrayList<>();
    List<Value> constraints = new ArrayList<>();
    for (Member member : signature.members(MemberKind.REGION)) {
      if (member.isSingle()) {
        listed.add(Symbols.memberName(member, names));
        constraints.add(region(member, member.regionRule()));
      } else {
        report.on(member).refuses("an op that has such a region, as IRDL fixes their number");
      }
    }
    if (!listed.isEmpty()) {
      Irdl.regions(body, listed, constraints);
    }
  }

  private Value region(Member member, RegionRule rule) {
    LossReport on = report.on(member);
    List<Constraint> arguments = rule.arguments();
    // To MLIR a region without blocks has no arguments.
    boolean listsArguments = arguments != null && (arguments.isEmpty() || rule.minBlocks() > 0);
    List<Constraint> listed = arguments != null && listsArguments ? arguments : List.of();
    if (!listsArguments && (arguments != null || !(member.constraint() instanceof AnyConstraint))) {
      on.unchecked("its arguments");
    }
    RegionOpBuilder region =
        Irdl.regionBuilder(
                writer.writeAll(
                    listed.stream()
                        .map(
                            each ->
                                widenedType(member, Constraint.allOf(member.constraint(), each)))
                        .toList()))
            .constrainedArguments(listsArguments);
    int impliedBlocks = listed.isEmpty() ? 0 : 1;
    if (rule.minBlocks() == rule.maxBlocks() && rule.minBlocks() > 0) {
      region.numberOfBlocks(rule.minBlocks());
    } else if (rule.minBlocks() > impliedBlocks || rule.maxBlocks() < Integer.MAX_VALUE) {
      on.unchecked("its number of blocks");
    }
    if (rule.terminator() != null) {
      on.unchecked("that it ends with '" + rule.terminator() + "'");
    }
    return region.insert(body).output();
  }

  private void reportTrait(Trait trait) {
    Class<?> type = trait.getClass();
    String name =
        "the trait " + Objects.requireNonNullElse(type.getEnclosingClass(), type).getSimpleName();
    if (trait instanceof OpSyntax) {
      report.writes("it only in generic form");
    } else if (trait instanceof OpPredicate check) {
      report.unchecked(check.predicate().title());
    } else if (trait instanceof Terminator) {
      report.refuses("it at the end of a block that needs a terminator, as IRDL has none");
      report.unchecked(name);
    } else if (trait instanceof NoTerminator
        || trait instanceof GraphRegions
        || trait instanceof HoldsSymbols) {
      report.refuses("what only " + name + " allows");
    } else if (JavaMethods.verifies(trait) || trait instanceof IsolatedFromAbove) {
      report.unchecked(name);
    } else if (!(trait instanceof Summary)) {
      report.leavesOut(name);
    }
  }
}
