package dev.irdl.text;

import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpShape;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import java.util.List;

/**
 * Makes an op of a known shape from the names on a line. Each kind is a class of its own, so that
 * the JIT compiles them apart and is soon done with the common ones.
 */
abstract class OpMaker {

  /** Where an operand is named: which of the line's values it is, and the number after its '#'. */
  static final class Operand {
    private final int name;
    private final int number;
    private final Type type;

    Operand(int name, int number, Type type) {
      this.name = name;
      this.number = number;
      this.type = type;
    }

    Value on(OpLine line, OpReader in) {
      Name written = line.values.names[name];
      written.number = number;
      return in.values.resolve(written, type);
    }
  }

  abstract Operation make(OpLine line, OpReader in);

  /**
   * Returns a maker of ops like a model.
   *
   * @param successors for each block on the line, which successor it is
   */
  static OpMaker of(Operation model, Operand[] operands, int[] successors) {
    OpShape shape = OpShape.of(model);
    if (successors.length > 0) {
      return new Wide(shape, operands, successors);
    }
    return switch (operands.length) {
      case 0 -> new Nullary(shape);
      case 1 -> new Unary(shape, operands[0]);
      case 2 -> new Binary(shape, operands[0], operands[1]);
      default -> new Wide(shape, operands, successors);
    };
  }

  /** Returns a maker that also puts the line's only symbol in a property. */
  final OpMaker withSymbolIn(String property) {
    return new Naming(this, property);
  }

  static SymbolRefAttr symbolOn(OpLine line, OpReader in) {
    Name name = line.symbols.names[0];
    return SymbolRefAttr.of(List.of(StringAttr.of(in.bytes, name.start + 1, name.end)));
  }

  private static final class Nullary extends OpMaker {
    private final OpShape shape;

    Nullary(OpShape shape) {
      this.shape = shape;
    }

    @Override
    Operation make(OpLine line, OpReader in) {
      return shape.create(null, null);
    }
  }

  private static final class Unary extends OpMaker {
    private final OpShape shape;
    private final Operand only;

    Unary(OpShape shape, Operand only) {
      this.shape = shape;
      this.only = only;
    }

    @Override
    Operation make(OpLine line, OpReader in) {
      return shape.create(only.on(line, in), null);
    }
  }

  private static final class Binary extends OpMaker {
    private final OpShape shape;
    private final Operand first;
    private final Operand second;

    Binary(OpShape shape, Operand first, Operand second) {
      this.shape = shape;
      this.first = first;
      this.second = second;
    }

    @Override
    Operation make(OpLine line, OpReader in) {
      return shape.create(first.on(line, in), second.on(line, in));
    }
  }

  private static final class Wide extends OpMaker {
    private final OpShape shape;
    private final Operand[] operands;
    private final int[] successors;

    Wide(OpShape shape, Operand[] operands, int[] successors) {
      this.shape = shape;
      this.operands = operands;
      this.successors = successors;
    }

    @Override
    Operation make(OpLine line, OpReader in) {
      Value[] values = new Value[operands.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = operands[i].on(line, in);
      }
      Block[] targets = new Block[successors.length];
      for (int i = 0; i < targets.length; i++) {
        targets[successors[i]] = in.blocks.resolve(line.blocks.names[i]);
      }
      return shape.createWide(values, targets);
    }
  }

  private static final class Naming extends OpMaker {
    private final OpMaker rest;
    private final String property;

    Naming(OpMaker rest, String property) {
      this.rest = rest;
      this.property = property;
    }

    @Override
    Operation make(OpLine line, OpReader in) {
      Operation op = rest.make(line, in);
      op.setAttribute(property, symbolOn(line, in));
      return op;
    }
  }
}
