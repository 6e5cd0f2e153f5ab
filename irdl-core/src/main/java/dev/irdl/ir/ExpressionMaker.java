package dev.irdl.ir;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.internal.attribute.Casts;
import dev.irdl.spi.signature.InferencePlan;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fills an op straight from its {@linkplain InferencePlan#expressionArguments arguments}, which
 * takes half the time that a draft does.
 */
final class ExpressionMaker {
  private static final int NONE = -1;

  private final OpDefinition definition;
  private final InferencePlan inference;
  private final Member[] arguments;

  /** For each member, which argument it is. */
  private final int[] places;

  /** The argument that is the result's type, or whose type that is. */
  private final int typeSource;

  ExpressionMaker(OpDefinition definition, InferencePlan inference, List<Member> given) {
    this.definition = definition;
    this.inference = inference;
    this.arguments = given.toArray(new Member[0]);
    this.places = new int[definition.members.count];
    Arrays.fill(places, NONE);
    for (int i = 0; i < arguments.length; i++) {
      places[arguments[i].index()] = i;
    }
    this.typeSource = places[inference.soleCopy().orElse(definition.members.results[0]).index()];
  }

  /** Returns a new detached op, and changes nothing if it refuses to make one. */
  Operation make(@Nullable Object[] given) {
    for (int i = 0; i < arguments.length; i++) {
      if (MemberAccess.requireGiven(definition, arguments[i], given[i]) instanceof Value operand) {
        operand.requireAlive();
      }
    }
    Type type = typeSource != NONE ? typeOf(given[typeSource]) : new Inference(given).run();
    Operation op = definition.instantiate();
    op.firstResult = new OpResult(op, type);
    op.reserveOperands(definition.members.operands.length);
    for (int i = 0; i < arguments.length; i++) {
      if (given[i] instanceof Value operand) {
        op.linkOperand(operand);
      } else if (arguments[i].kind() == MemberKind.PROPERTY) {
        MemberAccess.storeInNew(
            op, definition.defaultProperties, arguments[i].position(), Casts.ifAttribute(given[i]));
      }
    }
    return op;
  }

  private static Type typeOf(@Nullable Object argument) {
    return argument instanceof Value operand ? operand.type : (Type) requireNonNull(argument);
  }

  /** The arguments as a plan sees them, with the result's type that it finds. */
  private final class Inference implements InferencePlan.Target {
    private final @Nullable Object[] given;
    private @Nullable Type result;

    Inference(@Nullable Object[] given) {
      this.given = given;
    }

    Type run() {
      inference.run(this);
      return requireNonNull(result);
    }

    @Override
    public int count(Member member) {
      return 1;
    }

    @Override
    public Type type(Member member, int index) {
      return typeOf(given[places[member.index()]]);
    }

    @Override
    public @Nullable Attribute constant(Member member) {
      int place = places[member.index()];
      return place == NONE ? member.defaultValue() : Casts.ifAttribute(given[place]);
    }

    @Override
    public boolean hasTypes(Member member) {
      return false;
    }

    @Override
    public void inferEach(Member member, Type type) {
      result = type;
    }

    @Override
    public void inferAll(Member member, List<? extends Type> types) {
      MemberAccess.requireArity(definition, member, types.size());
      result = types.get(0);
    }
  }
}
