package dev.irdl.internal.text.read;

import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.FunctionType;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import java.util.ArrayList;
import java.util.List;

/** Reads the generic form of an op, after its name. */
final class GenericOpReader {
  private static final Clause[] CLAUSES = Clause.values();

  private final OpDefinition definition;
  private final OperationState state;
  private List<OperandRef> operands = List.of();

  private GenericOpReader(OpDefinition definition) {
    this.definition = definition;
    this.state = OperationState.of(definition);
  }

  static Operation read(OpDefinition definition, OpReader ops) {
    GenericOpReader op = new GenericOpReader(definition);
    for (Clause clause : CLAUSES) {
      if (clause.isRequired || ops.lexer.at(clause.opening)) {
        clause.read(op, ops);
      }
    }
    return op.state.create();
  }

  /** The parts of the form in their order, which like the steps of a format are compiled apart. */
  private enum Clause {
    OPERANDS('(', true) {
      @Override
      void read(GenericOpReader op, OpReader ops) {
        ops.lexer.expect(opening);
        op.operands = ops.parser.operands();
        if (!ops.lexer.accept(')')) {
          throw ops.lexer.expected(op.operands.isEmpty() ? "an operand or ')'" : "',' or ')'");
        }
      }
    },
    SUCCESSORS('[', false) {
      @Override
      void read(GenericOpReader op, OpReader ops) {
        ops.lexer.advance();
        op.state.successors(ops.parser.list(ops.parser::successor));
        ops.lexer.expect(']');
      }
    },
    PROPERTIES('<', false) {
      @Override
      void read(GenericOpReader op, OpReader ops) {
        ops.lexer.advance();
        if (op.definition.isRegistered() && ops.lexer.at('{')) {
          op.state.properties(
              ops.attributes.entries()); // Spares interning a dictionary that nothing keeps.
        } else {
          op.state.properties(ops.attributes.attribute());
        }
        ops.lexer.expect('>');
      }
    },
    REGIONS('(', false) {
      @Override
      void read(GenericOpReader op, OpReader ops) {
        ops.lexer.advance();
        List<Region> regions = new ArrayList<>(2);
        do {
          regions.add(ops.parser.region());
        } while (ops.lexer.accept(','));
        op.state.regions(regions);
        ops.lexer.expect(')');
      }
    },
    ATTRIBUTES('{', false) {
      @Override
      void read(GenericOpReader op, OpReader ops) {
        op.state.attributes(ops.attributes.dictionary());
      }
    },
    TYPE(':', true) {
      @Override
      void read(GenericOpReader op, OpReader ops) {
        ops.lexer.expect(opening);
        int position = ops.lexer.start();
        FunctionType type = ops.parser.type(FunctionType.class);
        if (type.inputs().size() != op.operands.size()) {
          throw ops.lexer.error(
              position,
              "the op has "
                  + op.operands.size()
                  + " operands, but this type has "
                  + type.inputs().size()
                  + " inputs");
        }
        op.state
            .operands(ops.parser.resolve(op.operands, type.inputs()))
            .resultTypes(type.results());
      }
    };

    final char opening;
    final boolean isRequired;

    Clause(char opening, boolean isRequired) {
      this.opening = opening;
      this.isRequired = isRequired;
    }

    abstract void read(GenericOpReader op, OpReader ops);
  }
}
