package dev.irdl.opt;

import dev.irdl.dialect.Context;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import dev.irdl.text.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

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

  /**
   * Returns the printer of the result. Like {@code mlir-opt} it leaves the bodies of unregistered
   * attributes untouched, unless it replaces the input and so the only definition of what they
   * name.
   */
  static IrPrinter resultPrinter(Flags flags, Terminal terminal) throws IOException {
    IrPrinter printer = printer(flags).assumingValid();
    if (flags.has(Flag.KEEP_OPAQUE_ALIASES) || replacesInput(flags)) {
      return printer;
    }
    return printer.droppingOpaqueAliases(
        name ->
            terminal.warn(
                "an unregistered type or attribute names "
                    + name
                    + ", whose definition is not in the output; "
                    + Flag.KEEP_OPAQUE_ALIASES.spelling()
                    + " keeps it"));
  }

  private static boolean replacesInput(Flags flags) throws IOException {
    Path input = flags.input().orElse(null);
    Path output = flags.output().orElse(null);
    return input != null
        && output != null
        && Files.exists(input)
        && Files.exists(output)
        && Files.isSameFile(input, output);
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
