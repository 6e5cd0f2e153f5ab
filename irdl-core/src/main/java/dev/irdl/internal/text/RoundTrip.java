package dev.irdl.internal.text;

import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Location;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.ir.Operation;
import dev.irdl.spi.signature.Member;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.util.Arrays;

/** Checks that a dialect's parser reads back all that its printer writes. */
public final class RoundTrip {
  private RoundTrip() {}

  /**
   * Prints a valid op that uses no outside value in custom and in generic form, and reads each
   * back. The custom form must give the op as {@link PartialSyntax#respell} leaves it.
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
    String exact = generic.print(whole);
    compare(op, "generic", exact, reread(op, "generic", exact, parser));
    Operation reread = reread(op, "custom", custom.print(whole), parser);
    compare(op, "custom", generic.print(respelt(whole.clone())), withoutDefaults(reread));
  }

  private static Operation respelt(Operation root) {
    root.walk(PartialSyntax.class, PartialSyntax::respell);
    return withoutDefaults(root);
  }

  /** A syntax may leave out a default, which is then not stored again unless its member says so. */
  private static Operation withoutDefaults(Operation root) {
    root.walk(
        op -> {
          for (Member member : op.getDefinition().signature().constants()) {
            Attribute stored = op.getStored(member);
            if (stored != null && !member.storesDefault() && stored.equals(member.defaultValue())) {
              op.removeAttribute(member.name());
            }
          }
        });
    return root;
  }

  private static Operation reread(Operation op, String form, String text, IrParser parser) {
    try {
      return parser.withoutImplicitModule().parse(Source.of("<" + form + " form>", text));
    } catch (DiagnosticException e) {
      throw op.error("cannot be read back from its " + form + " form")
          .withNote(Location.unknown(), String.valueOf(e.getMessage()));
    }
  }

  private static void compare(Operation op, String form, String expected, Operation reread) {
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
