package dev.irdl.builder;

import dev.irdl.annotation.Factory;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Types;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Trait;
import dev.irdl.ir.Value;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.symbol.Symbol;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.NoTerminator;
import java.util.List;
import java.util.function.Consumer;

/** A dialect with a scope of each kind. It is written by hand, since core has no processor. */
final class Toy {
  static final OpDefinition UNIT = holder("unit", new NoTerminator(), new HoldsSymbols());
  static final OpDefinition ROUTINE = holder("routine", new IsolatedFromAbove());
  static final OpDefinition REPEAT = holder("repeat");
  static final OpDefinition WHEN = holder("when");
  static final OpDefinition NEXT = define("next", values(), new Terminator());
  static final OpDefinition JUMP =
      define("jump", values().add(Member.of(MemberKind.SUCCESSOR, "target")), new Terminator());
  static final OpDefinition MIX =
      define("mix", values().add(Member.of(MemberKind.RESULT, "result")));

  private Toy() {}

  private static Signature.Builder values() {
    return Signature.builder().add(Member.of(MemberKind.OPERAND, "values").arity(Arity.VARIADIC));
  }

  private static OpDefinition holder(String name, Trait... traits) {
    return define(
        name,
        values()
            .add(Member.of(MemberKind.RESULT, "results").arity(Arity.VARIADIC))
            .add(Member.of(MemberKind.REGION, "body")),
        traits);
  }

  private static OpDefinition define(String name, Signature.Builder members, Trait... traits) {
    OpDefinition.Builder definition = OpDefinition.builder("toy." + name, members.build());
    List.of(traits).forEach(definition::trait);
    return definition.build();
  }

  @Factory
  static Value mix(IrBuilder b, Value... values) {
    return mixed(values).insert(b).getResult(0);
  }

  @Factory
  static Value mixTwice(IrBuilder b) {
    return helper(b);
  }

  @Factory
  static Operation mixInLoop(IrBuilder b) {
    return Repeat.of(b, loop -> mix(b)).op();
  }

  private static Value helper(IrBuilder b) {
    return mix(b, mix(b));
  }

  /** Not a factory, so it counts as a front end although its class has factories. */
  static Value frontEnd(IrBuilder b) {
    return mix(b);
  }

  static Unbuilt mixed(Value... values) {
    return new Unbuilt(MIX, List.of(values))
        .with(MIX.signature().member("result").index(), Types.I32);
  }

  static Unbuilt jump(Block target, Value... values) {
    return new Unbuilt(JUMP, List.of(values))
        .with(JUMP.signature().member("target").index(), target);
  }

  static final class Unbuilt extends OpBuilder<Operation, Unbuilt> {
    Unbuilt(OpDefinition definition, List<? extends Value> values) {
      super(Operation.class, definition);
      with(definition.signature().member("values").index(), values);
    }
  }

  /** A scope with no rules of its own. */
  static final class Plain extends Scope {
    private Plain(IrBuilder b, Kind kind, Unbuilt op) {
      super(b, kind, op);
    }

    static Plain unit(IrBuilder b) {
      return new Plain(b, Kind.OTHER, new Unbuilt(UNIT, List.of()));
    }

    static Plain routine(IrBuilder b, String name) {
      return new Plain(
          b,
          Kind.FUNCTION,
          new Unbuilt(ROUTINE, List.of()).withAttribute(Symbol.NAME, StringAttr.of(name)));
    }

    static Plain when(IrBuilder b, Value condition) {
      return new Plain(b, Kind.CONDITIONAL, new Unbuilt(WHEN, List.of(condition)));
    }

    Operation next() {
      return terminate("go on", new Unbuilt(NEXT, List.of()));
    }
  }

  static final class Repeat extends LoopScope {
    Repeat(IrBuilder b) {
      super(b, new Unbuilt(REPEAT, List.of()));
    }

    static Repeat of(IrBuilder b, Consumer<Repeat> body) {
      return fill(new Repeat(b), body);
    }

    @Override
    protected OpBuilder<?, ?> yieldOf(List<? extends Value> values) {
      return new Unbuilt(NEXT, values);
    }
  }
}
