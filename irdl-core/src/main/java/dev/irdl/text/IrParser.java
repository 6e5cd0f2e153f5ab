package dev.irdl.text;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Resource;
import dev.irdl.attribute.Type;
import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.internal.text.read.FileReader;
import dev.irdl.internal.text.read.ParseOptions;
import dev.irdl.ir.Operation;
import dev.irdl.syntax.AttrParser;
import dev.irdl.verify.Verifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reads MLIR text. A parser is immutable and may be shared between threads. Each method that reads
 * throws a {@link DiagnosticException}, which quotes the line at fault, for text that is not valid.
 *
 * <pre>{@code
 * Operation module = IrParser.of(Context.discover()).parse(Source.read(path));
 * }</pre>
 */
public final class IrParser {
  private static final String UNNAMED = "<string>";

  private final ParseOptions options;

  private IrParser(ParseOptions options) {
    this.options = options;
  }

  /** Returns a parser of a context's dialects that verifies what it reads. */
  public static IrParser of(Context context) {
    return new IrParser(new ParseOptions(context, Limits.STANDARD, true, true, true, true));
  }

  /** Returns a parser with other limits. */
  public IrParser withLimits(Limits other) {
    return new IrParser(options.with(other));
  }

  /** Returns a parser that does not verify what it reads. */
  public IrParser withoutVerification() {
    return new IrParser(options.withoutVerification());
  }

  /** Returns a parser that expects exactly one op, and does not put it in a module. */
  public IrParser withoutImplicitModule() {
    return new IrParser(options.withoutImplicitModule());
  }

  /** Returns a parser that forgets the names of values, which saves memory. */
  public IrParser withoutValueNames() {
    return new IrParser(options.withoutNames());
  }

  /** Returns a parser that locates everything in the text, whatever a {@code loc(...)} says. */
  public IrParser withoutStatedLocations() {
    return new IrParser(options.withoutLocations());
  }

  /** Reads text as {@link #parse(Source)} does. */
  public Operation parse(String text) {
    return parse(Source.of(UNNAMED, text));
  }

  /** Returns the module that a source holds, or a new one around its ops. */
  public Operation parse(Source source) {
    return parse(source, resource -> {});
  }

  /**
   * Reads as {@link #parse(Source)} does, and hands over each resource that the source gives data
   * for. One that no attribute uses is not part of the IR.
   */
  public Operation parse(Source source, Consumer<Resource> onResource) {
    if (source.isBytecode()) {
      throw new DiagnosticException(
          FileLocation.of(source.name(), 1, 1),
          "this is MLIR bytecode, and only text can be read; 'mlir-opt FILE' prints it as text");
    }
    List<Resource> resources = new ArrayList<>();
    Operation root = FileReader.read(source, options, resources);
    List<Diagnostic> faults =
        options.verifies() ? Verifier.faultsOf(root, options.context()) : List.of();
    if (!faults.isEmpty()) {
      throw new DiagnosticException(placedInText(faults, source), source);
    }
    resources.forEach(onResource);
    return root;
  }

  /**
   * An op with a {@code loc(...)} points elsewhere, or nowhere, so its fault is found again in the
   * text.
   */
  private List<Diagnostic> placedInText(List<Diagnostic> faults, Source source) {
    List<Diagnostic> inText =
        Verifier.faultsOf(
            FileReader.read(source, options.withoutLocations(), new ArrayList<>()),
            options.context());
    List<Diagnostic> placed = new ArrayList<>();
    for (int i = 0; i < faults.size(); i++) {
      Diagnostic fault = i < inText.size() ? inText.get(i) : faults.get(i);
      Location stated = faults.get(i).location();
      boolean pointsElsewhere =
          !stated.equals(fault.location()) && stated.filePosition().isPresent();
      placed.add(pointsElsewhere ? fault.withNote(stated, "the op's own location is here") : fault);
    }
    return placed;
  }

  /** Reads one attribute, which may be a type. */
  public Attribute parseAttribute(String text) {
    return FileReader.readOne(Source.of(UNNAMED, text), options, AttrParser::attribute);
  }

  /** Reads one type. */
  public Type parseType(String text) {
    return FileReader.readOne(Source.of(UNNAMED, text), options, AttrParser::type);
  }
}
