package dev.irdl.opt.internal;

import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import dev.irdl.text.Limits;
import java.util.List;

/** Turns flags into the ways in which text is split, parsed and printed. */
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
                flags.number(Flag.MLIR_ELIDE_ELEMENTSATTRS_IF_LARGER, Long.MAX_VALUE))
            .elidingResourcesAbove(
                flags.number(Flag.MLIR_ELIDE_RESOURCE_STRINGS_IF_LARGER, Long.MAX_VALUE));
    Flag hex = Flag.MLIR_PRINT_ELEMENTSATTRS_WITH_HEX_IF_LARGER;
    if (flags.has(hex)) {
      printer =
          printer.withHexElementsAbove(
              flags.value(hex).equals("-1") ? Long.MAX_VALUE : flags.number(hex, 0));
    }
    printer = flags.has(Flag.MLIR_PRINT_OP_GENERIC) ? printer.withGenericForm() : printer;
    printer = flags.has(Flag.MLIR_PRINT_DEBUGINFO) ? printer.withLocations() : printer;
    printer = flags.has(Flag.MLIR_PRINT_LOCAL_SCOPE) ? printer.withLocalScope() : printer;
    return flags.has(Flag.PRINT_VALUE_NAMES) ? printer.withValueNames() : printer;
  }

  /** Returns the printer of the result, which need not verify what has just been verified. */
  static IrPrinter resultPrinter(Flags flags) {
    return flags.has(Flag.VERIFY_EACH) ? printer(flags).assumingValid() : printer(flags);
  }

  static List<Source> parts(Flags flags, Source input) {
    if (!flags.has(Flag.SPLIT_INPUT_FILE)) {
      return List.of(input);
    }
    try {
      return input.split(flags.optionalValue(Flag.SPLIT_INPUT_FILE).orElse(Source.SPLIT_MARKER));
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  /** Returns what is written between the parts of the output. */
  static String separator(Flags flags) {
    Flag marker = Flag.OUTPUT_SPLIT_MARKER;
    return (flags.has(marker) ? flags.value(marker) : Source.SPLIT_MARKER) + "\n";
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
