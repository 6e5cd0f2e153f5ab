package dev.irdl.text;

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

  static Operation read(OpDefinition definition, OpReader in) {
    GenericOpReader op = new GenericOpReader(definition);
    for (Clause clause : CLAUSES) {
      if (clause.isRequired || in.at(clause.opening)) {
        clause.read(op, in);
      }
    }
    return op.state.create();
  }

  /** The parts of the form in their order, which like the steps of a format are compiled apart. */
  private enum Clause {
    OPERANDS('(', true) {
      @Override
      void read(GenericOpReader op, OpReader in) {
        in.expect(opening);
        op.operands = in.operands();
        if (!in.accept(')')) {
          throw in.expected(op.operands.isEmpty() ? "an operand or ')'" : "',' or ')'");
        }
      }
    },
    SUCCESSORS('[', false) {
      @Override
      void read(GenericOpReader op, OpReader in) {
        in.advance();
        op.state.successors(in.list(in::successor));
        in.expect(']');
      }
    },
    PROPERTIES('<', false) {
      @Override
      void read(GenericOpReader op, OpReader in) {
        in.advance();
        if (op.definition.isRegistered() && in.at('{')) {
          op.state.properties(in.entries()); // Spares interning a dictionary that nothing keeps.
        } else {
          op.state.properties(in.attribute());
        }
        in.expect('>');
      }
    },
    REGIONS('(', false) {
      @Override
      void read(GenericOpReader op, OpReader in) {
        in.advance();
        List<Region> regions = new ArrayList<>(2);
        do {
          regions.add(in.region());
        } while (in.accept(','));
        op.state.regions(regions);
        in.expect(')');
      }
    },
    ATTRIBUTES('{', false) {
      @Override
      void read(GenericOpReader op, OpReader in) {
        op.state.attributes(in.dictionary());
      }
    },
    TYPE(':', true) {
      @Override
      void read(GenericOpReader op, OpReader in) {
        in.expect(opening);
        int position = in.start;
        FunctionType type = in.type(FunctionType.class);
        if (type.inputs().size() != op.operands.size()) {
          throw in.error(
              position,
              "the op has "
                  + op.operands.size()
                  + " operands, but this type has "
                  + type.inputs().size()
                  + " inputs");
        }
        op.state.operands(in.resolve(op.operands, type.inputs())).resultTypes(type.results());
      }
    };

    final char opening;
    final boolean isRequired;

    Clause(char opening, boolean isRequired) {
      this.opening = opening;
      this.isRequired = isRequired;
    }

    abstract void read(GenericOpReader op, OpReader in);
  }
}
