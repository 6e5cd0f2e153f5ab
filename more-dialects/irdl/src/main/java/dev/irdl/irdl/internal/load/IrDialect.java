package dev.irdl.irdl.internal.load;

import dev.irdl.attribute.Location;
import dev.irdl.attribute.StringAttr;
import dev.irdl.builder.IrBuilder;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Trait;
import dev.irdl.ir.Value;
import dev.irdl.irdl.AttributeOp;
import dev.irdl.irdl.AttributesOp;
import dev.irdl.irdl.CPredOp;
import dev.irdl.irdl.DefinitionOp;
import dev.irdl.irdl.DialectOp;
import dev.irdl.irdl.Irdl;
import dev.irdl.irdl.OperandsOp;
import dev.irdl.irdl.OperationOp;
import dev.irdl.irdl.ParametersOp;
import dev.irdl.irdl.RegionsOp;
import dev.irdl.irdl.ResultsOp;
import dev.irdl.irdl.TypeOp;
import dev.irdl.irdl.ValueListOp;
import dev.irdl.irdl.internal.language.Text;
import dev.irdl.irdl.internal.model.AliasesAndEnums;
import dev.irdl.irdl.internal.model.LoadedDefinition;
import dev.irdl.irdl.internal.model.OpPredicate;
import dev.irdl.irdl.internal.model.Summary;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.symbol.Symbol;
import dev.irdl.trait.HasParent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A dialect that is written as MLIR's irdl ops. */
public final class IrDialect extends PendingDialect {
  /** The predicate that each stand-in for a region's constraint replaces. */
  private final Map<Value, CPredOp> regionPredicates = new HashMap<>();

  private IrDialect(Linker linker, DialectOp dialect, String name) {
    super(linker, new Text(name, dialect.getLocation()));
    Map<String, Location> taken = new HashMap<>();
    for (DefinitionOp definition : dialect.children(DefinitionOp.class)) {
      // Verifying the whole dialect would also ask for MLIR's narrow names, and for references that
      // stay within the file.
      definition.walk(RegionsOp.class, this::replacePredicates);
      definition.verify();
      declare(definition, taken);
    }
  }

  /** Adds the dialects within an op, which may be changed on the way. */
  public static void addAll(Linker linker, Operation root, Location start) {
    List<DialectOp> dialects = new ArrayList<>();
    root.walk(
        op -> {
          if (op instanceof DialectOp dialect) {
            dialects.add(dialect);
          } else if (!op.getDefinition().isRegistered() && !linker.context.allowsUnregistered()) {
            throw op.error("is not registered");
          } else if (!(op.getParentOp() instanceof DefinitionOp parent
              && !(parent instanceof DialectOp))) {
            // What stands within a definition is verified with it. A stray part would be ignored.
            op.getDefinition()
                .findTrait(HasParent.Rule.class)
                .filter(rule -> !rule.allows(op.getParentOp()))
                .ifPresent(
                    rule -> {
                      throw op.error(
                          "must be directly inside '"
                              + String.join("' or '", rule.parents())
                              + "'");
                    });
          }
        });
    if (dialects.isEmpty()) {
      throw new DiagnosticException(
          start, "no dialect is defined here; expected 'irdl.dialect' or 'Dialect'");
    }
    dialects.forEach(dialect -> linker.add(new IrDialect(linker, dialect, nameOf(dialect))));
  }

  private static String nameOf(DialectOp dialect) {
    String name = Symbol.nameOf(dialect).map(StringAttr::value).orElse("");
    if (!name.matches("[A-Za-z_][A-Za-z0-9_$]*")) {
      throw dialect.error(
          "needs a name of letters, digits and underscores that does not start with a digit");
    }
    if (dialect.getRegionCount() != 1 || dialect.getRegion(0).getBlockCount() != 1) {
      throw dialect.error("must have one region with one block");
    }
    return name;
  }

  /** MLIR's own tblgen-to-irdl gives a region a c_pred, whose type does not fit there. */
  private void replacePredicates(RegionsOp regions) {
    for (int i = 0; i < regions.getOperandCount(); i++) {
      if (regions.getOperand(i).getDefiningOp() instanceof CPredOp predicate) {
        Value standIn = Irdl.region(IrBuilder.before(regions));
        regions.setOperand(i, standIn);
        regionPredicates.put(standIn, predicate);
      }
    }
  }

  private void declare(DefinitionOp definition, Map<String, Location> taken) {
    String localName = definition.definedName();
    if (localName.isEmpty()) {
      throw definition.error("needs a name");
    }
    String sigil =
        definition instanceof TypeOp ? "!" : definition instanceof AttributeOp ? "#" : "";
    String fullName = sigil + name + "." + localName;
    claim(taken, new Text(fullName, definition.getLocation()));
    if (definition instanceof OperationOp) {
      addOp(localName, () -> op(definition, fullName));
    } else if (!sigil.isEmpty()) {
      List<String> parameters =
          definition.children(ParametersOp.class).stream()
              .flatMap(list -> list.names().stream())
              .toList();
      addDefinition(
          localName, definition instanceof TypeOp, parameters, () -> content(definition, fullName));
    }
  }

  @Override
  AliasesAndEnums vocabulary() {
    return new AliasesAndEnums("", Map.of(), Map.of());
  }

  private LoadedDefinition.Content content(DefinitionOp definition, String fullName) {
    IrConstraints constraints = new IrConstraints(this, definition, fullName);
    Signature.Builder members = Signature.builder();
    for (ParametersOp list : definition.children(ParametersOp.class)) {
      for (int i = 0; i < list.getOperandCount(); i++) {
        members.add(
            Member.of(MemberKind.PARAMETER, list.names().get(i))
                .constraint(constraints.of(list, i)));
      }
    }
    return new LoadedDefinition.Content(members.build(), null, List.of(), definition.getSummary());
  }

  /** Members are checked in order, and this is MLIR's, which decides what an any_of binds. */
  private OpDefinition.Builder op(DefinitionOp definition, String fullName) {
    IrConstraints constraints = new IrConstraints(this, definition, fullName);
    Map<String, Member.Builder> members = new LinkedHashMap<>();
    List<Trait> traits = new ArrayList<>();
    for (AttributesOp list : definition.children(AttributesOp.class)) {
      for (int i = 0; i < list.getOperandCount(); i++) {
        members
            .computeIfAbsent(list.names().get(i), key -> Member.of(MemberKind.ATTRIBUTE, key))
            .constraint(constraints.of(list, i));
      }
    }
    definition
        .children(OperandsOp.class)
        .forEach(list -> addValues(members, MemberKind.OPERAND, list, constraints));
    definition
        .children(ResultsOp.class)
        .forEach(list -> addValues(members, MemberKind.RESULT, list, constraints));
    for (RegionsOp list : definition.children(RegionsOp.class)) {
      for (int i = 0; i < list.getOperandCount(); i++) {
        String key = freeName(members, list.names().get(i));
        members.put(key, Member.of(MemberKind.REGION, key).regionRule(constraints.region(list, i)));
        CPredOp predicate = regionPredicates.get(list.getOperand(i));
        if (predicate != null) {
          traits.add(new OpPredicate(constraints.bind(predicate, Region.class), key));
        }
      }
    }
    Signature.Builder signature = Signature.builder();
    members.values().forEach(signature::add);
    OpDefinition.Builder op =
        OpDefinition.builder(fullName, build(signature, definition.getLocation()));
    traits.forEach(op::trait);
    return definition.getSummary().isEmpty() ? op : op.trait(new Summary(definition.getSummary()));
  }

  private static void addValues(
      Map<String, Member.Builder> members,
      MemberKind kind,
      ValueListOp list,
      IrConstraints constraints) {
    for (int i = 0; i < list.getOperandCount(); i++) {
      String key = freeName(members, list.names().get(i));
      Arity arity =
          switch (list.variadicity().values().get(i)) {
            case SINGLE -> Arity.SINGLE;
            case OPTIONAL -> Arity.OPTIONAL;
            case VARIADIC -> Arity.VARIADIC;
          };
      members.put(key, Member.of(kind, key).arity(arity).constraint(constraints.of(list, i)));
    }
  }

  /**
   * MLIR lets an attribute share its name with another member. Only the attribute's name is in the
   * IR, so the other gives way.
   */
  private static String freeName(Map<String, ?> members, String wanted) {
    String free = wanted;
    while (members.containsKey(free)) {
      free += "_";
    }
    return free;
  }
}
