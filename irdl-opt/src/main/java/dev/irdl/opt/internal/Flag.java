package dev.irdl.opt.internal;

import dev.irdl.text.Limits;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The flags other than passes. Each is spelt as its name in lower case, with dashes. */
enum Flag {
  ALLOW_UNREGISTERED_DIALECT(
      "Accept ops, types and attributes of unknown dialects, in generic form."),
  NO_IMPLICIT_MODULE("Expect one op, and do not put it in a module."),
  SPLIT_INPUT_FILE(
      "MARKER", "Treat the parts between markers, by default '// -----', as files of their own."),
  OUTPUT_SPLIT_MARKER("MARKER", "Put this line between the parts of the output."),
  VERIFY_DIAGNOSTICS(
      "MODE",
      "Succeed if the errors are just those that 'expected-error' comments announce. With 'only-expected' there may be others."),
  VERIFY_ROUNDTRIP("Check that the IR reads back the same from its custom and its generic form."),
  IRDL_FILE(
      "FILE", "Load the dialects of a file, in the .irdl language or as irdl ops. Repeatable."),
  IRDL_SKIP_PREDICATES("Load dialects without the checks that need Java code, and list those."),
  EXPORT_IRDL(
      "NAME", "Print a dialect as irdl ops, list what they cannot say, and exit. Repeatable."),
  IRDL_TO_JAVA("Write the dialects of the input as annotated Java, into the folder that -o names."),
  ODS_TO_JAVA(
      "NAME",
      "Write a dialect of the input, which 'llvm-tblgen --dump-json' made, as annotated Java into the folder that -o names, and list what it lacks."),
  ODS_LEAVES("FILE", "Take what fragments of C++ in that dialect mean from a table. Repeatable."),
  JAVA_PACKAGE("NAME", "Put the package of each such dialect inside this one."),
  PASS_PIPELINE("TEXT", "Run a pipeline, such as 'builtin.module(inline,func.func(cse))'."),
  RUN(
      "NAME",
      "After the passes, call a function that takes nothing, and print its results instead of the IR."),
  VERIFY_EACH("Verify the IR after each pass. This is the default, and =0 turns it off."),
  DUMP_PASS_PIPELINE("Print the pipeline to standard error."),
  MLIR_PRINT_IR_BEFORE("PASSES", "Print the IR to standard error before the passes in a list."),
  MLIR_PRINT_IR_AFTER("PASSES", "Print the IR to standard error after the passes in a list."),
  MLIR_PRINT_IR_BEFORE_ALL("Print the IR to standard error before each pass."),
  MLIR_PRINT_IR_AFTER_ALL("Print the IR to standard error after each pass."),
  MLIR_PRINT_IR_AFTER_CHANGE("Of the dumps after passes, keep those that show a change."),
  MLIR_PRINT_IR_AFTER_FAILURE("Print the IR after a pass only if the pass fails."),
  MLIR_PRINT_IR_MODULE_SCOPE("Print the outermost op in each dump, and use one thread."),
  MLIR_TIMING("Print the time of each step to standard error."),
  MLIR_DISABLE_THREADING("Use one thread."),
  MLIR_PRINT_OP_GENERIC("Print every op in generic form."),
  MLIR_PRINT_DEBUGINFO("Print locations."),
  MLIR_PRINT_LOCAL_SCOPE("Spell out what aliases stand for, and print no resources."),
  PRINT_VALUE_NAMES("Print values with the names that they have in the input."),
  MLIR_ELIDE_ELEMENTSATTRS_IF_LARGER(
      "N", "Leave out the data of attributes with more than N elements."),
  MLIR_ELIDE_RESOURCE_STRINGS_IF_LARGER("N", "Leave out resources of more than N characters."),
  MLIR_PRINT_ELEMENTSATTRS_WITH_HEX_IF_LARGER(
      "N", "Print more than N dense numbers in hexadecimal, or never with -1. Default: 100."),
  MAX_NESTING(
      "N",
      "Refuse regions, types and attributes nested deeper than N. Default: "
          + Limits.STANDARD.nesting()
          + "."),
  MAX_LITERAL_DIGITS(
      "N",
      "Refuse numbers of more than N digits. Default: " + Limits.STANDARD.literalDigits() + "."),
  MAX_PRINTED_BYTES(
      "N", "Refuse to print more than N bytes. Default: " + Limits.STANDARD.printedBytes() + "."),
  SHOW_DIALECTS("List the dialects and exit."),
  HELP("Show this help and exit."),
  VERSION("Show the version and exit.");

  /** What the help calls the flag's value, or null if it takes none. */
  final @Nullable String label;

  final String description;

  Flag(String description) {
    this(null, description);
  }

  Flag(@Nullable String label, String description) {
    this.label = label;
    this.description = description;
  }

  /** Returns whether the flag needs a value, which may then be the next argument. */
  boolean needsValue() {
    return label != null && this != SPLIT_INPUT_FILE && this != VERIFY_DIAGNOSTICS;
  }

  String spelling() {
    return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
