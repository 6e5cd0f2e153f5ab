package dev.irdl.opt;

import dev.irdl.dialect.Context;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import dev.irdl.text.Limits;

/** Turns flags into a parser and a printer. */
final class TextOptions {
  private TextOptions() {}

  static IrParser parser(Flags flags, Context context) {
    IrParser parser =
        IrParser.of(
                flags.has(Flag.ALLOW_UNREGISTERED_DIALECT)
                    ? context.allowingUnregistered()
                    : context)
            .withLimits(limits(flags));
    parser = flags.has(Flag.NO_IMPLICIT_MODULE) ? parser.withoutImplicitModule() : parser;
    return flags.has(Flag.PRINT_VALUE_NAMES) ? parser : parser.withoutValueNames();
  }

  static IrPrinter printer(Flags flags) {
    IrPrinter printer =
        IrPrinter.standard()
            .withLimits(limits(flags))
            .elidingElementsAbove(
                flags.number(Flag.MLIR_ELIDE_ELEMENTSATTRS_IF_LARGER, Long.MAX_VALUE));
    printer = flags.has(Flag.MLIR_PRINT_OP_GENERIC) ? printer.withGenericForm() : printer;
    printer = flags.has(Flag.MLIR_PRINT_DEBUGINFO) ? printer.withLocations() : printer;
    printer = flags.has(Flag.MLIR_PRINT_LOCAL_SCOPE) ? printer.withLocalScope() : printer;
    return flags.has(Flag.PRINT_VALUE_NAMES) ? printer.withValueNames() : printer;
  }

  private static Limits limits(Flags flags) {
    return new Limits(
        (int)
            Math.min(flags.number(Flag.MAX_NESTING, Limits.STANDARD.nesting()), Integer.MAX_VALUE),
        (int)
            Math.min(
                flags.number(Flag.MAX_LITERAL_DIGITS, Limits.STANDARD.literalDigits()),
                Integer.MAX_VALUE),
        flags.number(Flag.MAX_PRINTED_BYTES, Limits.STANDARD.printedBytes()));
  }
}
