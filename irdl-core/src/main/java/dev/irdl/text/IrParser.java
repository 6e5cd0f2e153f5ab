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
import dev.irdl.ir.Operation;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.TokenKind;
import dev.irdl.verify.Verifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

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

  private final Context context;
  private final Limits limits;
  private final boolean verifies;
  private final boolean implicitModule;
  private final boolean keepsNames;
  private final boolean keepsLocations;

  private IrParser(
      Context context,
      Limits limits,
      boolean verifies,
      boolean implicitModule,
      boolean keepsNames,
      boolean keepsLocations) {
    this.context = context;
    this.limits = limits;
    this.verifies = verifies;
    this.implicitModule = implicitModule;
    this.keepsNames = keepsNames;
    this.keepsLocations = keepsLocations;
  }

  /** Returns a parser of a context's dialects that verifies what it reads. */
  public static IrParser of(Context context) {
    return new IrParser(context, Limits.STANDARD, true, true, true, true);
  }

  /** Returns a parser with other limits. */
  public IrParser withLimits(Limits other) {
    return new IrParser(context, other, verifies, implicitModule, keepsNames, keepsLocations);
  }

  /** Returns a parser that does not verify what it reads. */
  public IrParser withoutVerification() {
    return new IrParser(context, limits, false, implicitModule, keepsNames, keepsLocations);
  }

  /** Returns a parser that expects exactly one op, and does not put it in a module. */
  public IrParser withoutImplicitModule() {
    return new IrParser(context, limits, verifies, false, keepsNames, keepsLocations);
  }

  /** Returns a parser that forgets the names of values, which saves memory. */
  public IrParser withoutValueNames() {
    return new IrParser(context, limits, verifies, implicitModule, false, keepsLocations);
  }

  /** Returns a parser that locates everything in the text, whatever a {@code loc(...)} says. */
  public IrParser withoutStatedLocations() {
    return new IrParser(context, limits, verifies, implicitModule, keepsNames, false);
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
    Operation root = read(source, keepsLocations, resources);
    List<Diagnostic> faults = verifies ? Verifier.faultsOf(root) : List.of();
    if (!faults.isEmpty()) {
      throw new DiagnosticException(placedInText(faults, source), source);
    }
    resources.forEach(onResource);
    return root;
  }

  private Operation read(Source source, boolean keepLocations, List<Resource> resources) {
    try {
      OpReader in = new OpReader(source, context, limits, keepsNames, keepLocations);
      Operation root = FileReader.read(in, implicitModule, resources);
      if (!in.aliases.anyNamedEarly()) {
        return root;
      }
      // Only now is it known where those aliases are defined.
      OpReader again = new OpReader(source, context, limits, keepsNames, keepLocations);
      again.aliases.foresee(in.aliases);
      resources.clear();
      return FileReader.read(again, implicitModule, resources);
    } catch (DiagnosticException e) {
      throw e.quoting(source);
    }
  }

  /**
   * An op with a {@code loc(...)} points elsewhere, or nowhere, so its fault is found again in the
   * text.
   */
  private List<Diagnostic> placedInText(List<Diagnostic> faults, Source source) {
    List<Diagnostic> inText = Verifier.faultsOf(read(source, false, new ArrayList<>()));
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
    return parseWhole(text, AttrParser::attribute);
  }

  /** Reads one type. */
  public Type parseType(String text) {
    return parseWhole(text, AttrParser::type);
  }

  private <T> T parseWhole(String text, Function<AttrParser, T> reader) {
    Source source = Source.of(UNNAMED, text);
    try {
      AttributeReader in = new AttributeReader(source, context, limits);
      in.advance();
      T result = reader.apply(in);
      in.require(TokenKind.END, "nothing more");
      return result;
    } catch (DiagnosticException e) {
      throw e.quoting(source);
    }
  }
}
