package dev.irdl.irdl.load;

import dev.irdl.attribute.IntegerAttr;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrParser;
import java.nio.file.Path;

/** Short ways to load a dialect and to try IR on it. */
public final class Loading {
  public static final Path IMAGE = Path.of("src/test/resources/language/image.irdl");
  public static final DialectLoader LOADER = DialectLoader.of(Context.of().allowingUnregistered());

  private Loading() {}

  public static LoadedDialects load(String definitions) {
    return LOADER.load(Source.of("in", definitions));
  }

  public static DialectLoader withImagePredicates() {
    // snippet: predicates
    DialectLoader loader =
        DialectLoader.of(Context.discover().allowingUnregistered())
            .withPredicate("$_self < 16", IntegerAttr.class, radius -> radius.longValue() < 16)
            .withPredicate(
                "has_a_kernel", Operation.class, op -> !op.getOperands("kernels").isEmpty());
    // end snippet
    return loader;
  }

  public static boolean accepts(Context context, String ir) {
    try {
      IrParser.of(context).parse(ir);
      return true;
    } catch (DiagnosticException e) {
      return false;
    }
  }

  /** Returns an op in generic form that has results of these types. */
  public static String yielding(String op, String... types) {
    return "\"" + op + "\"() : () -> (" + String.join(", ", types) + ")";
  }
}
