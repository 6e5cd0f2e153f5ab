package dev.irdl.opt.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.attribute.Resource;
import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.internal.diagnostic.Expectations;
import dev.irdl.internal.text.RoundTrip;
import dev.irdl.ir.Operation;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.passes.pipeline.PassRegistry;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One run of the tool. */
public final class Invocation {
  private static final String ONLY_EXPECTED = "only-expected";

  private final Flags flags;
  private final Context compiled;
  private final Terminal terminal;

  private final PassRegistry registry;
  private final Timing timing = new Timing();

  /** What is done to each part of the input. */
  private record Steps(IrParser parser, Optional<PassManager> passes, IrPrinter printer) {}

  private Invocation(Flags flags, Context context, PassRegistry registry, Terminal terminal) {
    this.registry = registry;
    this.flags = flags;
    this.compiled = context;
    this.terminal = terminal;
  }

  /** Does what a command line says, reports any fault, and returns the exit status. */
  public static int execute(
      String[] arguments, Context context, PassRegistry passes, Terminal terminal) {
    try {
      PassRegistry registry = passes.with(new OpGraphPass(terminal.err()));
      return new Invocation(Flags.parse(registry, arguments), context, registry, terminal).run()
          ? 0
          : 1;
    } catch (UsageException e) {
      terminal.error(String.valueOf(e.getMessage()));
    } catch (DiagnosticException e) {
      terminal.report(e);
    } catch (IOException e) {
      terminal.error("cannot write the output: " + UsageException.reasonOf(e));
    } catch (OutOfMemoryError e) {
      terminal.error("out of memory; give Java more with -Xmx");
    }
    return 1;
  }

  /** Returns whether all went well. */
  private boolean run() throws IOException {
    if (flags.has(Flag.HELP)) {
      return show(Help.usage(terminal.tool(), registry));
    }
    if (flags.has(Flag.VERSION)) {
      return show(Help.version(terminal.tool()));
    }
    if (flags.has(Flag.IRDL_TO_JAVA)) {
      IrdlOptions.writeJava(flags, compiled, terminal);
      return true;
    }
    if (flags.has(Flag.ODS_TO_JAVA)) {
      return show(OdsOptions.writeJava(flags, compiled, terminal));
    }
    Context context =
        flags.has(Flag.IRDL_FILE) ? IrdlOptions.load(flags, compiled, terminal) : compiled;
    if (flags.has(Flag.EXPORT_IRDL)) {
      try (Destination out = destination()) {
        IrdlOptions.export(flags, context, terminal, out);
      }
      return true;
    }
    if (flags.has(Flag.SHOW_DIALECTS)) {
      return show(
          "Available Dialects: "
              + context.dialects().stream().map(Dialect::name).collect(Collectors.joining(","))
              + "\n");
    }
    Steps steps =
        new Steps(
            TextOptions.parser(flags, context),
            PassOptions.manager(flags, registry, terminal.err(), timing)
                .map(manager -> manager.withContext(context)),
            TextOptions.resultPrinter(flags));
    String mode = flags.optionalValue(Flag.VERIFY_DIAGNOSTICS).orElse("all");
    if (!mode.equals("all") && !mode.equals(ONLY_EXPECTED)) {
      throw new UsageException(
          Flag.VERIFY_DIAGNOSTICS.spelling()
              + " takes all or "
              + ONLY_EXPECTED
              + ", not '"
              + mode
              + "'");
    }
    Source input = terminal.read(flags.input());
    List<Source> parts = TextOptions.parts(flags, input);
    InputGuard guard = new InputGuard(flags, input, steps.printer(), terminal);
    try (Destination out = destination()) {
      boolean succeeded = true;
      for (int i = 0; i < parts.size(); i++) {
        if (i > 0) {
          out.write(TextOptions.separator(flags));
        }
        succeeded &= process(parts.get(i), steps, guard, out);
      }
      if (succeeded) {
        out.commit();
      } else if (flags.input().filter(file -> file.toString().endsWith(".irdl")).isPresent()) {
        terminal.warn(
            "the input is read as IR; to load a dialect, use " + Flag.IRDL_FILE.spelling());
      }
      if (flags.has(Flag.MLIR_TIMING)) {
        terminal.err().print(timing.report());
      }
      return succeeded;
    }
  }

  private boolean show(String text) throws IOException {
    terminal.out().write(text.getBytes(UTF_8));
    terminal.out().flush();
    return true;
  }

  private Destination destination() {
    Optional<Path> file = flags.outputFile();
    return file.isPresent() ? Destination.of(file.get(), terminal) : Destination.of(terminal.out());
  }

  private boolean process(Source source, Steps steps, InputGuard guard, Destination out)
      throws IOException {
    List<Diagnostic> faults = List.of();
    try {
      List<Resource> resources = new ArrayList<>();
      Operation root = steps.parser().parse(source, resources::add);
      guard.requireAllPrinted(root, resources);
      if (flags.has(Flag.VERIFY_ROUNDTRIP)) {
        RoundTrip.verify(root, steps.parser());
      }
      timing.finished(Timing.Step.READ);
      if (steps.passes().isPresent()) {
        steps.passes().get().run(root);
        guard.checkTransformed(root, resources);
      }
      timing.finished(Timing.Step.TRANSFORM);
      if (flags.has(Flag.RUN)) {
        guard.refuseToDropIr();
        Runner.run(root, flags.value(Flag.RUN), out.stream(), terminal);
      } else {
        steps.printer().print(root, out.stream());
        out.write("\n");
      }
      timing.finished(Timing.Step.PRINT);
    } catch (DiagnosticException e) {
      faults = e.diagnostics();
    }
    if (flags.has(Flag.VERIFY_DIAGNOSTICS)) {
      if (!faults.isEmpty()) {
        guard.refuseToDropPart(source);
      }
      Expectations expected = Expectations.in(source);
      // Comments cannot be seen in UTF-16 or bytecode, which would then pass whatever they hold.
      boolean isText = source.text().indexOf(0) < 0;
      boolean allowsOthers = flags.value(Flag.VERIFY_DIAGNOSTICS).equals(ONLY_EXPECTED) && isText;
      faults = allowsOthers ? expected.unmet(faults) : expected.mismatches(faults);
    }
    if (!faults.isEmpty()) {
      terminal.report(new DiagnosticException(faults, source));
    }
    return faults.isEmpty();
  }
}
