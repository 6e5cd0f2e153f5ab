package dev.irdl.spi.format;

import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.internal.ir.StoredValues;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.spi.assembly.OpSyntax;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.Signature;
import dev.irdl.storage.FlatSymbolRef;
import dev.irdl.storage.SymbolName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The syntax that a format gives an op. The format is compiled when text is first read or written.
 */
public final class OpFormat implements OpSyntax {

  private final String format;
  private final List<CustomDirective> directives;
  private @Nullable Compiled compiled;

  /** Final fields make an instance safe to publish without a lock. */
  private record Compiled(OpDefinition definition, OpFormatCompiler format) {}

  /**
   * Creates the syntax of one op.
   *
   * @param format a format that {@link #check} accepts
   * @param directives the code for each use that {@link #check} returns, in that order
   */
  public OpFormat(String format, CustomDirective... directives) {
    this.format = format;
    this.directives = List.of(directives);
  }

  /**
   * Checks that a format fits an op, and returns its uses of custom directives.
   *
   * @throws FormatException if it does not
   */
  public static List<CustomDirective.Use> check(String format, Signature signature) {
    return new OpFormatCompiler(format, signature).check();
  }

  /** Returns the format as it was written. */
  public String format() {
    return format;
  }

  private OpFormatCompiler compiledFor(OpDefinition definition) {
    Compiled known = compiled;
    if (known == null || !known.definition().equals(definition)) {
      OpFormatCompiler chosen = new OpFormatCompiler(format, definition.signature()).unambiguous();
      chosen.bind(directives);
      known = new Compiled(definition, chosen);
      compiled = known;
    }
    return known.format();
  }

  @Override
  public Operation parse(OpDefinition definition, OpParser parser) {
    OpFormatCompiler steps = compiledFor(definition);
    OpParseState frame = new OpParseState(definition.signature());
    Step.parseAll(steps.steps, parser, frame);
    return frame.finish(definition, steps, parser);
  }

  @Override
  public boolean canPrint(Operation op) {
    OpFormatCompiler steps = compiledFor(op.getDefinition());
    for (int i = 0; i < steps.variables.size(); i++) {
      if (!steps.variables.get(i).canPrint(op)) {
        return false;
      }
    }
    for (GroupStep group : steps.lossyGroups) {
      if (!group.canPrint(op)) {
        return false;
      }
    }
    return !steps.plan.usesDefaults() || steps.plan.defaultsHold(new StoredValues(op));
  }

  /**
   * Returns whether the library alone reads and writes this format: it has no custom directive, and
   * no member has a storage of the dialect's own.
   */
  public boolean isDeclarative(OpDefinition definition) {
    return compiledFor(definition).isDeclarative();
  }

  /**
   * Returns whether a symbol in the text goes into a property as it is, and decides nothing else.
   */
  public boolean readsVerbatim(OpDefinition definition, Member symbol) {
    if (compiledFor(definition).passesToDirective(symbol)) {
      return false;
    }
    for (Member member : definition.signature().members()) {
      if (member.derivation() != null && member.derivation().inputs().contains(symbol.name())) {
        return false;
      }
    }
    return symbol.storage() instanceof FlatSymbolRef || symbol.storage() instanceof SymbolName;
  }

  @Override
  public void print(Operation op, OpPrinter printer) {
    Step.printAll(compiledFor(op.getDefinition()).steps, printer, op);
  }
}
