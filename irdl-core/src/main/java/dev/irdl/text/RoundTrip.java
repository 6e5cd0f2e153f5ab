package dev.irdl.text;

import dev.irdl.attribute.Location;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.ir.Operation;
import java.util.Arrays;

/** Checks that a dialect's parser reads back all that its printer writes. */
public final class RoundTrip {
  private RoundTrip() {}

  /**
   * Prints a valid op that uses no outside value in custom and in generic form, and reads each
   * back.
   *
   * @throws DiagnosticException if either text is refused or gives other IR
   */
  public static void verify(Operation op, IrParser parser) {
    // A copy is in no block, so it is printed with its aliases and resources.
    Operation whole = op.getBlock() == null ? op : op.clone();
    IrPrinter custom = IrPrinter.standard().assumingValid();
    IrPrinter generic = custom.withGenericForm();
    // Texts are compared, not ops, since each reading makes its own distinct attributes and
    // resources.
    String expected = generic.print(whole);
    verify(op, "generic", expected, expected, parser);
    verify(op, "custom", custom.print(whole), expected, parser);
  }

  private static void verify(
      Operation op, String form, String text, String expected, IrParser parser) {
    Operation reread;
    try {
      reread = parser.withoutImplicitModule().parse(Source.of("<" + form + " form>", text));
    } catch (DiagnosticException e) {
      throw op.error("cannot be read back from its " + form + " form")
          .withNote(Location.unknown(), String.valueOf(e.getMessage()));
    }
    String actual = IrPrinter.standard().withGenericForm().print(reread);
    if (!actual.equals(expected)) {
      int first = Arrays.mismatch(expected.toCharArray(), actual.toCharArray());
      throw op.error("reads back differently from its " + form + " form")
          .withNote(Location.unknown(), "it held: " + lineAt(expected, first))
          .withNote(Location.unknown(), "it now holds: " + lineAt(actual, first));
    }
  }

  private static String lineAt(String text, int offset) {
    return text.substring(text.lastIndexOf('\n', offset - 1) + 1)
        .lines()
        .findFirst()
        .orElse("")
        .strip();
  }
}
