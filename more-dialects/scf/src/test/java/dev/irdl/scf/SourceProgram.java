package dev.irdl.scf;

import static dev.irdl.attribute.Types.I64;

import dev.irdl.arith.Arith;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.LoopScope;
import dev.irdl.builder.Scope;
import dev.irdl.builder.Variable;
import dev.irdl.func.Func;
import dev.irdl.func.FuncOp;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;
import dev.irdl.scf.internal.rewrite.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * A random program of a small imperative language. Each node of its syntax tree can be evaluated
 * directly, and built through the builder's variables and exits.
 */
final class SourceProgram {
  private static final int VARIABLES = 4;

  private interface Expression {
    long evaluate(Map<String, Long> state);

    Value build(Lowering to);
  }

  /** How a statement ends: normally if null, and else by a jump to a label. */
  private record Jump(String kind, String label, long value) {}

  private interface Statement {
    Jump run(Map<String, Long> state);

    void build(Lowering to);
  }

  private record Lowering(
      IrBuilder b,
      FunctionScope function,
      Map<String, Variable> variables,
      Map<String, Scope> labels) {
    Value number(long value) {
      return Arith.constant(b, value, I64);
    }

    Value isOdd(Expression test) {
      return Arith.trunci(b, test.build(this), Types.I1);
    }
  }

  private record Literal(long value) implements Expression {
    @Override
    public long evaluate(Map<String, Long> state) {
      return value;
    }

    @Override
    public Value build(Lowering to) {
      return to.number(value);
    }
  }

  private record Name(String name) implements Expression {
    @Override
    public long evaluate(Map<String, Long> state) {
      return state.get(name);
    }

    @Override
    public Value build(Lowering to) {
      return to.variables.get(name).get();
    }
  }

  private record Mix(Expression left, Expression right) implements Expression {
    @Override
    public long evaluate(Map<String, Long> state) {
      return left.evaluate(state) * 3 + (right.evaluate(state) >> 1);
    }

    @Override
    public Value build(Lowering to) {
      Value tripled = Arith.muli(to.b, left.build(to), to.number(3));
      return Arith.addi(to.b, tripled, Arith.shrsi(to.b, right.build(to), to.number(1)));
    }
  }

  private record Assign(String name, Expression value, boolean declares) implements Statement {
    @Override
    public Jump run(Map<String, Long> state) {
      state.put(name, value.evaluate(state));
      return null;
    }

    @Override
    public void build(Lowering to) {
      if (declares) {
        to.variables.put(name, to.b.variable(name, value.build(to)));
      } else {
        to.variables.get(name).set(value.build(to));
      }
    }
  }

  private record Sequence(List<Statement> statements) implements Statement {
    @Override
    public Jump run(Map<String, Long> state) {
      for (Statement statement : statements) {
        Jump jump = statement.run(state);
        if (jump != null) {
          return jump;
        }
      }
      return null;
    }

    @Override
    public void build(Lowering to) {
      statements.forEach(statement -> statement.build(to));
    }
  }

  private record If(Expression test, Statement then, Statement otherwise) implements Statement {
    @Override
    public Jump run(Map<String, Long> state) {
      Statement taken = (test.evaluate(state) & 1) != 0 ? then : otherwise;
      return taken == null ? null : taken.run(state);
    }

    @Override
    public void build(Lowering to) {
      try (IfScope branches = Scf.beginIf(to.b, to.isOdd(test))) {
        then.build(to);
        if (otherwise != null) {
          branches.beginElse();
          otherwise.build(to);
        }
      }
    }
  }

  private enum Form {
    FOR,
    WHILE,
    ENDLESS
  }

  /** Its label is also the name of its counter, which the body does not set. */
  private record Loop(Form form, String label, int rounds, Statement body) implements Statement {
    @Override
    public Jump run(Map<String, Long> state) {
      for (long i = 0; i < rounds; i++) {
        state.put(label, i);
        Jump jump = body.run(state);
        if (jump != null && !jump.label.equals(label)) {
          return jump;
        } else if (jump != null && jump.kind.equals("break")) {
          break;
        }
      }
      return null;
    }

    @Override
    public void build(Lowering to) {
      IrBuilder b = to.b;
      Value end = to.number(rounds);
      Variable counter = b.variable(label, to.number(-1));
      to.variables.put(label, counter);
      try (LoopScope loop =
          form == Form.FOR ? Scf.beginFor(b, to.number(0), end, to.number(1)) : Scf.beginWhile(b)) {
        to.labels.put(label, loop);
        if (loop instanceof WhileScope tested) {
          counter.set(Arith.addi(b, counter.get(), to.number(1)));
          tested.condition(
              form == Form.WHILE
                  ? Arith.cmpi(b, CmpIPredicate.SLT, counter.get(), end)
                  : Arith.constant(b, 1, Types.I1));
        } else {
          counter.set(((ForScope) loop).index());
        }
        if (form == Form.ENDLESS) {
          Scf.ifThen(
              b, Arith.cmpi(b, CmpIPredicate.SGE, counter.get(), end), done -> loop.breaks());
        }
        body.build(to);
      }
    }
  }

  private record Labelled(String label, Statement body) implements Statement {
    @Override
    public Jump run(Map<String, Long> state) {
      Jump jump = body.run(state);
      return jump != null && jump.label.equals(label) ? null : jump;
    }

    @Override
    public void build(Lowering to) {
      try (BlockScope block = Scf.beginBlock(to.b)) {
        to.labels.put(label, block);
        body.build(to);
      }
    }
  }

  private record Exit(String kind, String label, Expression value) implements Statement {
    @Override
    public Jump run(Map<String, Long> state) {
      return new Jump(kind, label, value.evaluate(state));
    }

    @Override
    public void build(Lowering to) {
      Scope target = to.labels.get(label);
      if (target == null) {
        to.function.returnsEarly(value.build(to));
      } else if (target instanceof BlockScope block) {
        block.breaks();
      } else if (kind.equals("break")) {
        ((LoopScope) target).breaks();
      } else {
        ((LoopScope) target).continues();
      }
    }
  }

  private final Random random;
  private final boolean hasExits;
  private final Statement body;
  private int names;

  SourceProgram(long seed, boolean hasExits) {
    this.random = new Random(seed * 7919);
    this.hasExits = hasExits;
    List<String> visible = new ArrayList<>(List.of("x"));
    List<Statement> statements = new ArrayList<>();
    Expression all = new Name("x");
    for (int i = 0; i < VARIABLES; i++) {
      statements.add(declaration(visible));
      all = new Mix(all, new Name(visible.get(i + 1)));
    }
    statements.add(sequence(4, visible, List.of()));
    statements.add(sequence(3, visible, List.of()));
    statements.add(new Exit("return", "", all));
    this.body = new Sequence(statements);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private Expression expression(List<String> visible) {
    return switch (random.nextInt(5)) {
      case 0 -> new Literal(random.nextInt(100));
      case 1, 2 -> new Name(pick(visible));
      default -> new Mix(new Name(pick(visible)), expression(visible));
    };
  }

  private Statement declaration(List<String> visible) {
    Assign declaration = new Assign("v" + names++, expression(visible), true);
    visible.add(declaration.name);
    return declaration;
  }

  private Statement sequence(int depth, List<String> outer, List<String> labels) {
    List<String> visible = new ArrayList<>(outer);
    List<Statement> statements = new ArrayList<>();
    for (int i = random.nextInt(4); i >= 0; i--) {
      statements.add(statement(depth, visible, labels));
    }
    return new Sequence(statements);
  }

  private Statement statement(int depth, List<String> visible, List<String> labels) {
    int choice = random.nextInt(depth > 0 ? 12 : 6);
    if (choice == 0) {
      return declaration(visible);
    } else if (choice == 1 && hasExits && depth < 3) {
      Statement exit = exit(visible, labels);
      return random.nextInt(3) == 0 ? exit : new If(expression(visible), exit, null);
    } else if (choice < 6) {
      return new Assign(
          pick(visible.stream().filter(name -> !name.startsWith("i")).toList()),
          expression(visible),
          false);
    } else if (choice < 9) {
      Statement otherwise = choice == 6 ? null : sequence(depth - 1, visible, labels);
      return new If(expression(visible), sequence(depth - 1, visible, labels), otherwise);
    } else if (choice == 9 && random.nextBoolean()) {
      String label = "b" + names++;
      return new Labelled(
          label, sequence(depth - 1, visible, Lists.concat(labels, List.of(label))));
    }
    List<String> label = List.of("i" + names++);
    return new Loop(
        Form.values()[random.nextInt(hasExits ? 3 : 2)],
        label.get(0),
        random.nextInt(4),
        sequence(depth - 1, Lists.concat(visible, label), Lists.concat(labels, label)));
  }

  private Statement exit(List<String> visible, List<String> labels) {
    return labels.isEmpty() || random.nextInt(6) == 0
        ? new Exit("return", "", expression(visible))
        : new Exit(random.nextBoolean() ? "break" : "continue", pick(labels), new Literal(0));
  }

  long evaluate(long x) {
    return body.run(new HashMap<>(Map.of("x", x))).value;
  }

  FuncOp build(IrBuilder b, String name) {
    return Func.define(
        b,
        name,
        f -> {
          Lowering to = new Lowering(b, f, new HashMap<>(), new HashMap<>());
          to.variables.put("x", b.variable("x", f.parameter("x", I64)));
          body.build(to);
        });
  }
}
