package dev.irdl.affine;

import dev.irdl.assembly.Argument;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineOperands;
import dev.irdl.builtin.syntax.TrailingAttributes;
import dev.irdl.memref.AtomicKind;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The custom syntax of {@link ParallelOp}. */
final class ParallelSyntax {
  private static final String[] WRITTEN = {
    "reductions",
    "lowerBoundsMap",
    "lowerBoundsGroups",
    "upperBoundsMap",
    "upperBoundsGroups",
    "steps"
  };

  private ParallelSyntax() {}

  static ParallelOp parse(OpParser parser) {
    List<Argument> indices = parser.list("(", ")", () -> parser.argument().withType(Types.INDEX));
    parser.expect("=");
    List<AppliedMap> lower = parser.list("(", ")", () -> parseBound(parser, "max"));
    parser.expect("to");
    List<AppliedMap> upper = parser.list("(", ")", () -> parseBound(parser, "min"));
    List<Long> steps =
        parser.accept("step")
            ? parser.list("(", ")", () -> parseStep(parser))
            : Collections.nCopies(indices.size(), 1L);
    List<AtomicKind> reductions = List.of();
    if (parser.accept("reduce")) {
      parser.expect("(");
      reductions = parser.list(() -> parseReduction(parser));
      parser.expect(")");
    }
    return ParallelOp.parallelBuilder(lower, upper, steps, reductions, parser.optionalArrowTypes())
        .body(MapText.parseBody(parser, indices))
        .withAttributes(TrailingAttributes.parse(parser, List.of(WRITTEN)))
        .build();
  }

  private static AppliedMap parseBound(OpParser parser, String keyword) {
    AffineOperands read = new AffineOperands(parser);
    List<AffineExpr> results =
        parser.accept(keyword)
            ? parser.list("(", ")", read::parseExpression)
            : List.of(read.parseExpression());
    return new AppliedMap(read.toMap(results), parser.resolve(read.operands(), Types.INDEX));
  }

  private static long parseStep(OpParser parser) {
    int start = parser.position();
    if (new AffineOperands(parser).parseExpression() instanceof AffineExpr.Constant step) {
      return step.value();
    }
    throw parser.error(start, "a step must be a constant");
  }

  private static AtomicKind parseReduction(OpParser parser) {
    int start = parser.position();
    String name = parser.string().toString();
    return Arrays.stream(AtomicKind.values())
        .filter(kind -> nameOf(kind).equals(name))
        .findFirst()
        .orElseThrow(() -> parser.error(start, name + " is no kind of reduction"));
  }

  /** Returns the name of a reduction, in quotes. */
  static String nameOf(AtomicKind kind) {
    return '"' + kind.name().toLowerCase(Locale.ROOT) + '"';
  }

  static void print(ParallelOp op, OpPrinter printer) {
    printBounds(printer.print(" (").values(op.indices()).print(") = "), "max", op.lowerBounds());
    printBounds(printer.print(" to "), "min", op.upperBounds());
    if (op.steps().stream().anyMatch(step -> step != 1)) {
      printer.print(
          op.steps().stream()
              .map(String::valueOf)
              .collect(Collectors.joining(", ", " step (", ")")));
    }
    if (op.getResultCount() > 0) {
      printer.print(
          op.reductions().stream()
              .map(ParallelSyntax::nameOf)
              .collect(Collectors.joining(", ", " reduce (", ")")));
      printer.print(" -> (").typesOf(op.results()).print(')');
    }
    printer.print(' ').regionWithoutArguments(op.body()).attributesOf(op, WRITTEN);
  }

  private static void printBounds(OpPrinter printer, String keyword, List<AppliedMap> bounds) {
    printer.print('(');
    for (int i = 0; i < bounds.size(); i++) {
      AppliedMap bound = bounds.get(i);
      int count = bound.results().size();
      printer.print(i == 0 ? "" : ", ").print(count == 1 ? "" : keyword + "(");
      for (int result = 0; result < count; result++) {
        AffineOperands.printExpression(
            printer.print(result == 0 ? "" : ", "), bound.map(), result, bound.operands());
      }
      printer.print(count == 1 ? "" : ")");
    }
    printer.print(')');
  }
}
