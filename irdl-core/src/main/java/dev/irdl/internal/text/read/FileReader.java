package dev.irdl.internal.text.read;

import dev.irdl.attribute.Resource;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads a whole file: its ops, with the aliases and metadata that may stand between them. */
public final class FileReader {
  private static final String MODULE = "builtin.module";

  private FileReader() {}

  /** Returns the root, and adds each resource that the file defines to a list. */
  public static Operation read(Source source, ParseOptions options, List<Resource> resources) {
    try {
      OpReader ops = new OpReader(source, options);
      Operation root = read(ops, options.implicitModule(), resources);
      if (!ops.attributes.aliases.anyNamedEarly()) {
        return root;
      }
      // Only now is it known where those aliases are defined.
      OpReader again = new OpReader(source, options);
      again.attributes.aliases.foresee(ops.attributes.aliases);
      resources.clear();
      return read(again, options.implicitModule(), resources);
    } catch (DiagnosticException e) {
      throw e.quoting(source);
    }
  }

  /** Reads a source that holds one type or attribute, and nothing more. */
  public static <T> T readOne(Source source, ParseOptions options, Function<AttrParser, T> reader) {
    try {
      AttributeReader attributes = new AttributeReader(source, options.context(), options.limits());
      attributes.lexer.advance();
      T result = reader.apply(attributes.parser);
      attributes.lexer.require(TokenKind.END, "nothing more");
      return result;
    } catch (DiagnosticException e) {
      throw e.quoting(source);
    }
  }

  private static Operation read(OpReader ops, boolean implicitModule, List<Resource> resources) {
    Block top = new Block();
    List<Resource.External> external = new ArrayList<>();
    int second = -1;
    ops.lexer.advance();
    while (ops.lexer.kind() != TokenKind.END) {
      if (ops.lexer.kind() == TokenKind.ATTRIBUTE_NAME || ops.lexer.kind() == TokenKind.TYPE_NAME) {
        ops.attributes.aliases.define();
      } else if (ops.lexer.at("{-#")) {
        new MetadataReader(ops.attributes, external, resources).read();
      } else {
        second = second < 0 && !top.isEmpty() ? ops.lexer.start() : second;
        if (second < 0 || !ops.repeats.readRun(top)) {
          ops.readOp(top);
        }
      }
    }
    ops.values.requireAllDefined();
    ops.blocks.requireAllDefined();
    Operation root = top.getFirst();
    if (root != null && second < 0 && (!implicitModule || root.getName().equals(MODULE))) {
      root.detach();
    } else if (implicitModule) {
      root = module(ops, top);
    } else {
      throw ops.lexer.error(
          second < 0 ? ops.lexer.start() : second,
          "with no implicit module, the input must hold exactly one op");
    }
    ops.laterLocations.resolve(root);
    if (!external.isEmpty()) {
      root.setExternalResources(external);
    }
    return root;
  }

  private static Operation module(OpReader ops, Block body) {
    OpDefinition definition = ops.attributes.context.findOp(MODULE).orElse(null);
    return OperationState.of(definition != null ? definition : OpDefinition.unregistered(MODULE))
        .regions(List.of(new Region(body)))
        .location(ops.lexer.source().origin())
        .create();
  }
}
