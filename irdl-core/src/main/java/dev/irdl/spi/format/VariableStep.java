package dev.irdl.spi.format;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.constraint.VarConstraint;
import dev.irdl.ir.Operation;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.constraint.AllOfConstraint;
import dev.irdl.spi.constraint.BindingConstraint;
import dev.irdl.spi.constraint.Inference;
import dev.irdl.spi.constraint.ParamConstraint;
import dev.irdl.spi.signature.HasSignature;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.storage.Storages;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * {@code var($T)}: the value of a constraint variable, from which the types of members are
 * inferred.
 */
final class VariableStep extends Step {
  /** Where a variable occurs, and so how its value is written. */
  private record Occurrence(VarConstraint variable, Storage<?> storage) {}

  final VarConstraint variable;
  final Storage<?> storage;
  private final List<Member> binders;
  private final boolean mayPrecedeColon;

  private VariableStep(Occurrence occurrence, List<Member> binders, boolean mayPrecedeColon) {
    this.mayPrecedeColon = mayPrecedeColon;
    this.variable = occurrence.variable();
    this.storage = occurrence.storage();
    this.binders = binders;
  }

  static VariableStep of(Element argument, Signature signature, boolean mayPrecedeColon) {
    String name = argument instanceof Element.Variable variable ? variable.name() : "";
    List<Member> binders =
        signature.members().stream()
            .filter(
                member ->
                    member.kind() != MemberKind.REGION
                        && Inference.variablesBoundBy(member.constraint()).contains(name))
            .toList();
    if (binders.isEmpty()) {
      throw new FormatException(
          argument.offset(),
          "no member binds a variable '"
              + name
              + "'; name a @Var that is used outside AnyOf and Not");
    }
    Member first = binders.get(0);
    Storage<?> whole = first.kind().isTyped() ? Storages.attribute(Type.class) : first.storage();
    return new VariableStep(
        find(name, first.constraint(), () -> whole).orElseThrow(), binders, mayPrecedeColon);
  }

  private static Optional<Occurrence> find(
      String name, Constraint within, Supplier<Storage<?>> storage) {
    if (within instanceof VarConstraint variable) {
      return variable.name().equals(name)
          ? Optional.of(new Occurrence(variable, storage.get()))
          : find(name, variable.bound(), storage);
    }
    if (within instanceof ParamConstraint param) {
      return IntStream.range(0, param.parameters().size())
          .mapToObj(
              i -> find(name, param.parameters().get(i), () -> storageOf(param.definition(), i)))
          .flatMap(Optional::stream)
          .findFirst();
    }
    if (within instanceof BindingConstraint binding) {
      return find(
          name, new AllOfConstraint(binding.applied()), () -> Storages.attribute(Attribute.class));
    }
    return within instanceof AllOfConstraint all
        ? all.parts().stream().flatMap(part -> find(name, part, storage).stream()).findFirst()
        : Optional.empty();
  }

  private static Storage<?> storageOf(AttrDefinition definition, int parameter) {
    return definition instanceof HasSignature declared
        ? declared.signature().members().get(parameter).storage()
        : Storages.attribute(Attribute.class);
  }

  /**
   * Returns whether an op binds the variable, and to a value that would not take a colon after it
   * for its own.
   */
  boolean canPrint(Operation op) {
    return valueIn(op)
        .filter(value -> value instanceof Type || !mayPrecedeColon || !storage.mayEndInType())
        .isPresent();
  }

  private Optional<Attribute> valueIn(Operation op) {
    Bindings bindings = new Bindings();
    for (Member member : binders) {
      Attribute held =
          member.kind().isConstant()
              ? op.getConstant(member)
              : op.getCount(member) == 0
                  ? AbsentAttr.VALUE
                  : MemberRange.of(member).type(op, op.getStart(member));
      if (!(held instanceof AbsentAttr) && bindings.tryMatch(member.constraint(), held)) {
        break;
      }
    }
    return bindings.get(variable).filter(value -> !(value instanceof AbsentAttr));
  }

  @Override
  void parse(AttrParser parser, ParseState frame) {
    frame.variables.add(storage.parse(parser));
  }

  @Override
  void print(AttrPrinter printer, Object subject) {
    BareText.withNames(storage).print(valueIn((Operation) subject).orElseThrow(), printer);
  }
}
