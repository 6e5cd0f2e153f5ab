package dev.irdl.internal.text.write;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Resource;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrPrinter;
import dev.irdl.verify.Verifier;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Does what the {@code print} methods of {@link IrPrinter} promise. */
public record TextWriter(PrintOptions options) {
  public List<String> omittedData(Operation op, List<Resource> wanted) {
    OpWriter writer =
        write(op, new Output(OutputStream.nullOutputStream(), options.limits().printedBytes()));
    return FileWriter.omittedData(op, writer, isFile(op), wanted);
  }

  public String print(Attribute attribute) {
    Output out = new Output(null, options.limits().printedBytes());
    AttributeWriter writer = new AttributeWriter(out, options);
    try {
      writer.print(attribute);
      return out.toString();
    } catch (Output.TooLong e) {
      throw new DiagnosticException(Location.unknown(), "the attribute " + e.getMessage());
    }
  }

  public String print(Operation op) {
    Output out = new Output(null, options.limits().printedBytes());
    write(op, out);
    return out.toString();
  }

  public void print(Operation op, OutputStream stream) throws IOException {
    try {
      write(op, new Output(stream, options.limits().printedBytes()));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  public String print(Block block) {
    Output out = new Output(null, options.limits().printedBytes());
    OpWriter writer = new OpWriter(out, optionsFor(block.getOperations()));
    Operation parent = block.getParentOp();
    if (parent == null) {
      writer.names.startLoose(block);
    } else {
      writer.names.start(parent);
      writer.names.open(requireNonNull(block.getRegion()));
    }
    try {
      writer.writeBlock(block, true, true);
      return out.toString();
    } catch (Output.TooLong e) {
      throw new DiagnosticException(
          parent == null ? Location.unknown() : parent.getLocation(),
          "the block " + e.getMessage());
    }
  }

  private PrintOptions optionsFor(List<Operation> ops) {
    for (Operation op : ops) {
      if (options.verifies() && !options.generic() && !isValid(op)) {
        return options.with(PrintOptions.Flag.GENERIC);
      }
    }
    return options;
  }

  /**
   * Holds even against a hook that fails on IR half built, since printing is how such IR is
   * debugged.
   */
  private static boolean isValid(Operation op) {
    try {
      return Verifier.faultsOf(op).isEmpty();
    } catch (RuntimeException brokenHook) {
      return false;
    }
  }

  private boolean isFile(Operation op) {
    return op.getBlock() == null && !options.localScope();
  }

  private OpWriter write(Operation op, Output out) {
    OpWriter writer = new OpWriter(out, optionsFor(List.of(op)));
    try {
      if (isFile(op)) {
        FileWriter.write(op, writer);
      } else {
        writer.names.start(op);
        writer.writeOp(op);
      }
      out.flush();
      return writer;
    } catch (Output.TooLong e) {
      throw op.error(String.valueOf(e.getMessage()));
    }
  }
}
