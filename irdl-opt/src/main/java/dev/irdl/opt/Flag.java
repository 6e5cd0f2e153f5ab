package dev.irdl.opt;

import dev.irdl.text.Limits;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The flags other than passes. Each is spelt as its name in lower case, with dashes. */
enum Flag {
  ALLOW_UNREGISTERED_DIALECT(
      "Accept ops, types and attributes of unknown dialects, in generic form."),
  NO_IMPLICIT_MODULE("Expect one op, and do not put it in a module."),
  SPLIT_INPUT_FILE("Treat the parts between '// -----' lines as files of their own."),
  VERIFY_DIAGNOSTICS(
      "Succeed if the errors are just those that 'expected-error' comments announce."),
  VERIFY_ROUNDTRIP("Check that the IR reads back the same from its custom and its generic form."),
  IRDL_FILE(
      "FILE", "Load the dialects of a file, in the .irdl language or as irdl ops. Repeatable."),
  IRDL_SKIP_PREDICATES("Load dialects without the checks that need Java code, and list those."),
  EXPORT_IRDL(
      "NAME", "Print a dialect as irdl ops, list what they cannot say, and exit. Repeatable."),
  IRDL_TO_JAVA("Write the dialects of the input as annotated Java, into the folder that -o names."),
  JAVA_PACKAGE("NAME", "Put the package of each such dialect inside this one."),
  PASS_PIPELINE("TEXT", "Run a pipeline, such as 'builtin.module(inline,func.func(cse))'."),
  MLIR_PRINT_IR_BEFORE_ALL("Print the IR to standard error before each pass."),
  MLIR_PRINT_IR_AFTER_ALL("Print the IR to standard error after each pass."),
  MLIR_TIMING("Print the time of each step to standard error."),
  MLIR_DISABLE_THREADING("Use one thread."),
  MLIR_PRINT_OP_GENERIC("Print every op in generic form."),
  MLIR_PRINT_DEBUGINFO("Print locations."),
  MLIR_PRINT_LOCAL_SCOPE("Print no aliases or resources."),
  PRINT_VALUE_NAMES("Print values with the names that they have in the input."),
  KEEP_OPAQUE_ALIASES(
      "Keep the aliases and resources that only unregistered types and attributes mention, which mlir-opt drops."),
  MLIR_ELIDE_ELEMENTSATTRS_IF_LARGER(
      "N", "Leave out the data of attributes with more than N elements."),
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

  String spelling() {
    return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
