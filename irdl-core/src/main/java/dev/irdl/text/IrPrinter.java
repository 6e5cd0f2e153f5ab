package dev.irdl.text;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Resource;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.internal.text.write.PrintOptions;
import dev.irdl.internal.text.write.PrintOptions.Flag;
import dev.irdl.internal.text.write.TextWriter;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * Writes MLIR text, byte for byte as {@code mlir-opt} does unless that would lose something. A
 * printer is immutable and may be shared between threads. IR that is not valid is written in
 * generic form, which can show anything.
 *
 * <pre>{@code
 * String text = IrPrinter.standard().withLocations().print(module);
 * }</pre>
 */
public final class IrPrinter {
  private static final IrPrinter STANDARD = new IrPrinter(PrintOptions.STANDARD);

  private final PrintOptions options;

  private IrPrinter(PrintOptions options) {
    this.options = options;
  }

  /** Returns the printer that {@code toString} uses. */
  public static IrPrinter standard() {
    return STANDARD;
  }

  /** Returns a printer that writes every op in generic form. */
  public IrPrinter withGenericForm() {
    return new IrPrinter(options.with(Flag.GENERIC));
  }

  /** Returns a printer that writes the location of each op and argument. */
  public IrPrinter withLocations() {
    return new IrPrinter(options.with(Flag.LOCATIONS));
  }

  /**
   * Returns a printer that spells out what aliases stand for, writes no resources, and looks no
   * further up than an isolated op.
   */
  public IrPrinter withLocalScope() {
    return new IrPrinter(options.with(Flag.LOCAL_SCOPE));
  }

  /** Returns a printer that writes the names that values were given or parsed with. */
  public IrPrinter withValueNames() {
    return new IrPrinter(options.with(Flag.VALUE_NAMES));
  }

  /** Returns a printer that trusts ops to be valid, which saves verifying them again. */
  public IrPrinter assumingValid() {
    return new IrPrinter(options.with(Flag.ASSUME_VALID));
  }

  /** Returns a printer that leaves out the data of attributes with more than this many elements. */
  public IrPrinter elidingElementsAbove(long count) {
    return new IrPrinter(options.withElideAbove(count));
  }

  /**
   * Returns a printer that leaves out each resource whose text, with its quotes, is longer than
   * this.
   */
  public IrPrinter elidingResourcesAbove(long length) {
    return new IrPrinter(options.withElideResourcesAbove(length));
  }

  /**
   * Returns a printer that writes dense numbers in hexadecimal if there are more than this many.
   * The default is 100.
   */
  public IrPrinter withHexElementsAbove(long count) {
    return new IrPrinter(options.withHexAbove(count));
  }

  /** Returns a printer with other limits. */
  public IrPrinter withLimits(Limits limits) {
    return new IrPrinter(options.with(limits));
  }

  /**
   * Names the elements and resources that the text of an op would lack, such as {@code the resource
   * 'weights'}. It takes as long as printing.
   *
   * @param wanted resources to look for even if the op does not use them
   */
  public List<String> omittedData(Operation op, List<Resource> wanted) {
    return writer().omittedData(op, wanted);
  }

  /**
   * Returns the text of a type or an attribute, with no aliases.
   *
   * @throws DiagnosticException if the text would be longer than the limit
   */
  public String print(Attribute attribute) {
    return writer().print(attribute);
  }

  /** Returns the text that {@link #print(Operation, OutputStream)} writes. */
  public String print(Operation op) {
    return writer().print(op);
  }

  /**
   * Writes an op. One that is in no block is written as a file, with its aliases and resources and
   * a final newline.
   *
   * @throws DiagnosticException if the text would be longer than the limit
   */
  public void print(Operation op, OutputStream stream) throws IOException {
    writer().print(op, stream);
  }

  /**
   * Returns the text of a block, with its label.
   *
   * @throws DiagnosticException if the text would be longer than the limit
   */
  public String print(Block block) {
    return writer().print(block);
  }

  private TextWriter writer() {
    return new TextWriter(options);
  }
}
