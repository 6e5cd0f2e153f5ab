package dev.irdl.irdl.internal.load;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.constraint.Constraint;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Use;
import dev.irdl.ir.Value;
import dev.irdl.irdl.AnyOfOp;
import dev.irdl.irdl.BaseOp;
import dev.irdl.irdl.CPredOp;
import dev.irdl.irdl.CombinatorOp;
import dev.irdl.irdl.ConstraintOp;
import dev.irdl.irdl.DefinitionOp;
import dev.irdl.irdl.IsOp;
import dev.irdl.irdl.ParametricOp;
import dev.irdl.irdl.RegionOp;
import dev.irdl.irdl.RegionsOp;
import dev.irdl.irdl.ValueListOp;
import dev.irdl.irdl.Variadicity;
import dev.irdl.irdl.internal.language.Text;
import dev.irdl.irdl.internal.model.Constraints;
import dev.irdl.irdl.internal.model.PredicateCheck;
import dev.irdl.irdl.internal.model.Term;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.OpaqueAttr;
import dev.irdl.spi.attribute.OpaqueType;
import dev.irdl.spi.constraint.AllOfConstraint;
import dev.irdl.spi.constraint.AnyOfConstraint;
import dev.irdl.spi.constraint.Inference;
import dev.irdl.spi.constraint.ParamConstraint;
import dev.irdl.spi.signature.RegionRule;
import dev.irdl.text.IrPrinter;
import dev.irdl.text.Limits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Reads the constraint ops of one definition. */
final class IrConstraints {
  /** Parsing an instance takes as much stack as this many steps between constraints. */
  private static final int COST_OF_PARSING = 16;

  private static final Limits INSTANCE_LIMITS =
      new Limits(Limits.STANDARD.nesting(), Limits.STANDARD.literalDigits(), 1 << 20);

  private final PendingDialect dialect;
  private final Linker linker;
  private final String owner;
  private final Map<Value, Term> terms = new HashMap<>();
  private int variables;

  IrConstraints(PendingDialect dialect, DefinitionOp definition, String owner) {
    this.dialect = dialect;
    this.linker = dialect.linker;
    this.owner = owner;
    definition.children(ConstraintOp.class).forEach(op -> remember(op.output(), read(op)));
  }

  /** Returns the constraint that is an op's operand. */
  Constraint of(Operation user, int operand) {
    return term(user, user.getOperand(operand)).loose();
  }

  RegionRule region(RegionsOp user, int operand) {
    if (!(user.getOperand(operand).getDefiningOp() instanceof RegionOp region)
        || !Objects.equals(region.getBlock(), user.getBlock())) {
      throw user.error("needs the result of an 'irdl.region' of the same definition");
    }
    List<Constraint> arguments = operands(region).stream().map(Term::loose).toList();
    return new RegionRule(
        region.numberOfBlocks().orElse(arguments.isEmpty() ? 0 : 1),
        region.numberOfBlocks().orElse(Integer.MAX_VALUE),
        region.constrainedArguments() ? arguments : null,
        null,
        false);
  }

  PredicateCheck bind(CPredOp op, Class<?> subject) {
    op.verify(); // It may stand outside the definition.
    return linker.predicates.bind(new Text(op.pred(), op.getLocation()), subject, owner, "");
  }

  private Term term(Operation user, Value value) {
    Term known = terms.get(value);
    if (known != null) {
      return known;
    }
    if (value.getDefiningOp() instanceof CPredOp predicate) {
      return remember(value, bind(predicate, Attribute.class).asTerm());
    }
    throw user.error("needs constraints that irdl ops state earlier in the same definition");
  }

  private List<Term> operands(Operation user) {
    return user.getOperands().stream().map(value -> term(user, value)).toList();
  }

  /**
   * Every value is a variable, but that shows only where it is applied twice and leaves a choice.
   */
  private Term remember(Value value, Term term) {
    boolean binds = isAppliedTwice(value) && !Inference.isDetermined(term.loose(), Set.of());
    Term remembered = binds ? term.asVariable("T" + ++variables, value.getLocation()) : term;
    terms.put(value, remembered);
    return remembered;
  }

  private static boolean isAppliedTwice(Value value) {
    if (!value.hasOneUse()) {
      return value.hasUses();
    }
    Use use = value.getUses().get(0);
    if (use.getOwner() instanceof RegionOp region) {
      return !region.output().hasOneUse();
    }
    return use.getOwner() instanceof ValueListOp list
        && list.variadicity().values().get(use.getIndex()) == Variadicity.VARIADIC;
  }

  private Term read(ConstraintOp op) {
    if (op instanceof IsOp is) {
      return Term.of(Constraint.eq(registered(is)));
    }
    if (op instanceof BaseOp base) {
      return Term.of(
          base.baseRef()
              .map(reference -> bySymbol(op, reference))
              .orElseGet(() -> byName(op, base.baseName().orElseThrow())));
    }
    if (op instanceof ParametricOp parametric) {
      AttrDefinition definition =
          Linker.requireParameters(
              bySymbol(op, parametric.baseType()),
              op.getOperandCount(),
              new Text(parametric.baseType().toString(), op.getLocation()));
      return Term.of(
          operands(op), parts -> new ParamConstraint(definition, parts), op.getLocation());
    }
    if (op instanceof CombinatorOp) {
      return Term.of(
          operands(op),
          op instanceof AnyOfOp ? AnyOfConstraint::new : AllOfConstraint::new,
          op.getLocation());
    }
    return Term.of(Constraint.any());
  }

  private Constraint bySymbol(Operation op, SymbolRefAttr reference) {
    List<StringAttr> path = reference.path();
    String symbol = reference.leaf();
    String sigil = symbol.startsWith("!") || symbol.startsWith("#") ? symbol.substring(0, 1) : "";
    String home = reference.isFlat() ? dialect.name : path.get(path.size() - 2).value();
    String name = symbol.substring(sigil.length());
    return linker
        .findBase(home, sigil, name)
        .orElseGet(() -> linker.unregisteredBase(home, sigil, name, op.getLocation()));
  }

  private Constraint byName(Operation op, String spelling) {
    int dot = spelling.indexOf('.');
    if (dot < 0) {
      throw op.error("needs a name with its dialect's prefix, as in \"!builtin.integer\"");
    }
    String sigil = spelling.substring(0, 1);
    String home = spelling.substring(1, dot);
    String name = spelling.substring(dot + 1);
    // tblgen-to-irdl writes the attribute builtin.string as if it were a type.
    return linker
        .findBase(home, spelling.equals("!builtin.string") ? "#" : sigil, name)
        .orElseGet(() -> linker.unregisteredBase(home, sigil, name, op.getLocation()));
  }

  /**
   * Returns what an op expects, with the parts that were kept as text read as what is now being
   * loaded.
   */
  private Attribute registered(IsOp op) {
    if (Constraints.partsOf(op.expected()).stream()
        .noneMatch(part -> part instanceof OpaqueType || part instanceof OpaqueAttr)) {
      return op.expected();
    }
    return linker.deeper(
        op.getLocation(),
        COST_OF_PARSING,
        () -> {
          try {
            return linker
                .instanceParser()
                .parseAttribute(
                    IrPrinter.standard().withLimits(INSTANCE_LIMITS).print(op.expected()));
          } catch (DiagnosticException e) {
            throw new DiagnosticException(op.getLocation(), e.diagnostics().get(0).message());
          }
        });
  }
}
