package dev.irdl.opt;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A first driver. */
public final class Main {
  private Main() {}

  /** Runs the tool. */
  public static void main(String[] arguments) throws IOException {
    List<String> flags = List.of(arguments);
    Context context =
        flags.contains("--allow-unregistered-dialect")
            ? Context.discover().allowingUnregistered()
            : Context.discover();
    IrPrinter printer = IrPrinter.standard().assumingValid();
    printer = flags.contains("--mlir-print-op-generic") ? printer.withGenericForm() : printer;
    printer = flags.contains("--mlir-print-debuginfo") ? printer.withLocations() : printer;
    printer = flags.contains("--mlir-print-local-scope") ? printer.withLocalScope() : printer;
    String file = flags.stream().filter(flag -> !flag.startsWith("-")).findFirst().orElse(null);
    Source whole =
        file == null ? Source.of("<stdin>", System.in.readAllBytes()) : Source.read(Path.of(file));
    boolean failed = false;
    String separator = "";
    for (Source source :
        flags.contains("--split-input-file") ? whole.split("// -----") : List.of(whole)) {
      System.out.print(separator);
      separator = "// -----\n";
      try {
        printer.print(IrParser.of(context).parse(source), System.out);
        System.out.println();
      } catch (DiagnosticException e) {
        System.err.println(e.getMessage());
        failed = true;
      }
    }
    System.exit(failed ? 1 : 0);
  }
}
