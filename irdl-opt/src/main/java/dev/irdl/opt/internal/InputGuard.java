package dev.irdl.opt.internal;

import dev.irdl.attribute.Resource;
import dev.irdl.diagnostic.Source;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrPrinter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Stops a run whose output would replace its input and lack some of the data that was there. */
final class InputGuard {
  private final boolean replacesInput;
  private final boolean elidesElements;
  private final IrPrinter printer;
  private final Terminal terminal;

  InputGuard(Flags flags, Source input, IrPrinter printer, Terminal terminal) {
    this.replacesInput = replacesInput(flags, input, terminal);
    this.elidesElements = flags.has(Flag.MLIR_ELIDE_ELEMENTSATTRS_IF_LARGER);
    this.printer = printer;
    this.terminal = terminal;
  }

  private static boolean replacesInput(Flags flags, Source input, Terminal terminal) {
    Path to = flags.output().or(() -> terminal.device("stdout")).orElse(null);
    if (to == null || !Files.isRegularFile(to)) {
      return false;
    }
    Path from = flags.input().or(() -> terminal.device("stdin")).orElse(null);
    try {
      if (from != null && Files.isRegularFile(from)) {
        return Files.isSameFile(from, to);
      }
      // A pipe does not say which file it came from, as in 'cat a | irdl-opt -o a'.
      return Files.size(to) == input.bytes().length
          && Arrays.equals(Source.read(to).bytes(), input.bytes());
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** Requires that the text of an op holds all its data, and these resources. */
  void requireAllPrinted(Operation root, List<Resource> resources) {
    List<String> lost = omitted(root, resources);
    if (!lost.isEmpty()) {
      throw refusal(summary(lost));
    }
  }

  /** Passes are there to erase what is dead, so a resource that went with it is only named. */
  void checkTransformed(Operation root, List<Resource> resources) {
    requireAllPrinted(root, List.of());
    List<String> erased = omitted(root, resources);
    if (!erased.isEmpty()) {
      terminal.warn("the passes left no use of " + summary(erased) + ", so the data is removed");
    }
  }

  /** Refuses to go on without a part whose errors leave nothing to print. */
  void refuseToDropPart(Source part) {
    if (replacesInput) {
      throw refusal("the part from line " + part.firstLine() + ", which has errors");
    }
  }

  /** Refuses to put what a program prints in place of the program. */
  void refuseToDropIr() {
    if (replacesInput) {
      throw refusal("the IR");
    }
  }

  private List<String> omitted(Operation root, List<Resource> resources) {
    boolean mayLose =
        elidesElements || !resources.isEmpty() || !root.getExternalResources().isEmpty();
    return replacesInput && mayLose ? printer.omittedData(root, resources) : List.of();
  }

  private static String summary(List<String> data) {
    return data.get(0) + (data.size() > 1 ? " and " + (data.size() - 1) + " more" : "");
  }

  private static UsageException refusal(String lost) {
    return new UsageException(
        "the output would replace the input and lose " + lost + "; write to another file");
  }
}
