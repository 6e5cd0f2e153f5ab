package dev.irdl.spi.format;

import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.signature.Arity;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the steps for operands, types, regions and successors share: their syntax for each arity.
 */
abstract class ListStep extends Step {
  final MemberRange span;
  private final Arity arity;

  ListStep(MemberRange span) {
    this.span = span;
    this.arity = span.arity();
  }

  abstract boolean isElementNext(OpParser parser);

  abstract Object parseElement(OpParser parser);

  abstract void printElement(OpPrinter printer, Operation op, int flatIndex);

  /** Returns the array of the frame that this step fills. */
  @Nullable Object[] target(ParseState frame) {
    return frame.values;
  }

  @Override
  final void parse(AttrParser attrParser, ParseState frame) {
    OpParser parser = (OpParser) attrParser;
    target(frame)[frame.indexOf(span)] =
        switch (arity) {
          case SINGLE -> parseElement(parser);
          case OPTIONAL -> isNext(parser) ? parseElement(parser) : List.of();
          case VARIADIC -> isNext(parser) ? parseList(parser) : List.of();
          case NESTED -> parseGroups(parser);
        };
  }

  private List<Object> parseList(OpParser parser) {
    List<Object> elements = new ArrayList<>(4);
    int end;
    do {
      elements.add(parseElement(parser));
      end = parser.position();
    } while (parser.accept(",") && isElementNext(parser));
    parser.moveTo(end); // A comma before anything else belongs to the rest of the format.
    return elements;
  }

  private List<List<Object>> parseGroups(OpParser parser) {
    List<List<Object>> groups = new ArrayList<>();
    int end = parser.position();
    while ((groups.isEmpty() || parser.accept(",")) && parser.accept("(")) {
      groups.add(isElementNext(parser) ? parseList(parser) : List.of());
      parser.expect(")");
      end = parser.position();
    }
    parser.moveTo(end);
    return groups;
  }

  @Override
  final void print(AttrPrinter attrPrinter, Object subject) {
    OpPrinter printer = (OpPrinter) attrPrinter;
    Operation op = (Operation) subject;
    int start = span.start(op);
    if (arity == Arity.SINGLE) {
      printElement(printer, op, start);
    } else if (arity != Arity.NESTED) {
      printList(printer, op, start, span.count(op));
    } else {
      String open = "(";
      for (List<Value> group : span.groups(op)) {
        printList(printer.print(open), op, start, group.size());
        printer.print(')');
        start += group.size();
        open = ", (";
      }
    }
  }

  private void printList(OpPrinter printer, Operation op, int start, int count) {
    for (int i = 0; i < count; i++) {
      printElement(i == 0 ? printer : printer.print(", "), op, start + i);
    }
  }

  @Override
  final boolean canLead() {
    return true;
  }

  @Override
  boolean isNext(AttrParser parser) {
    return arity == Arity.NESTED ? parser.at("(") : isElementNext((OpParser) parser);
  }

  @Override
  final boolean isPresent(Object subject) {
    return span.isPresent((Operation) subject);
  }

  /** Operands. */
  static final class OfOperands extends ListStep {
    OfOperands(MemberRange span) {
      super(span);
    }

    @Override
    boolean isElementNext(OpParser parser) {
      return parser.atOperand();
    }

    @Override
    Object parseElement(OpParser parser) {
      return parser.operand();
    }

    @Override
    void printElement(OpPrinter printer, Operation op, int flatIndex) {
      printer.print(op.getOperand(flatIndex));
    }
  }

  /** The types of operands or results, which go without their name where a definition is known. */
  static final class OfTypes extends ListStep {
    private final @Nullable AttrDefinition stripped;

    private final boolean keepsName;

    OfTypes(MemberRange span, @Nullable AttrDefinition stripped, boolean keepsName) {
      super(span);
      this.keepsName = keepsName;
      this.stripped = stripped;
    }

    @Override
    @Nullable Object[] target(ParseState frame) {
      return frame.types;
    }

    @Override
    boolean isElementNext(OpParser parser) {
      return parser.atType() || (stripped != null && parser.at("<"));
    }

    @Override
    Object parseElement(OpParser parser) {
      int start = parser.position();
      Attribute type = stripped == null ? parser.type() : parser.stripped(stripped);
      if (!(type instanceof Type)) {
        throw parser.error(start, "expected a type, but found " + type);
      }
      return type;
    }

    @Override
    void printElement(OpPrinter printer, Operation op, int flatIndex) {
      Type type = span.type(op, flatIndex);
      if (stripped == null || keepsName) {
        printer.print(type);
      } else {
        printer.printStripped(type);
      }
    }
  }

  /**
   * Regions. {@code {}} is read as one empty block if the region needs a block, or if it is
   * optional and its implicit terminator was left out.
   */
  static final class OfRegions extends ListStep {
    private final boolean needsBlock;

    OfRegions(MemberRange span, boolean needsBlock) {
      super(span);
      this.needsBlock = needsBlock;
    }

    @Override
    boolean isElementNext(OpParser parser) {
      return parser.at("{");
    }

    @Override
    Object parseElement(OpParser parser) {
      Region region = parser.region();
      if (region.isEmpty() && needsBlock) {
        region.append(new Block());
      }
      return region;
    }

    @Override
    void printElement(OpPrinter printer, Operation op, int flatIndex) {
      printer.region(op.getRegion(flatIndex));
    }
  }

  /** Successors. */
  static final class OfSuccessors extends ListStep {
    private final boolean mayEndOp;

    OfSuccessors(MemberRange span, boolean mayEndOp) {
      super(span);
      this.mayEndOp = mayEndOp;
    }

    @Override
    boolean isNext(AttrParser parser) {
      return super.isNext(parser) && !(mayEndOp && isPastOp(parser));
    }

    @Override
    boolean isElementNext(OpParser parser) {
      return parser.peek() == TokenKind.BLOCK;
    }

    @Override
    Object parseElement(OpParser parser) {
      return parser.successor();
    }

    @Override
    void printElement(OpPrinter printer, Operation op, int flatIndex) {
      printer.print(op.getSuccessor(flatIndex));
    }
  }
}
