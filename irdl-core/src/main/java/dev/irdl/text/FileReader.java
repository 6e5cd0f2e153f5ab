package dev.irdl.text;

import dev.irdl.attribute.ExternalResource;
import dev.irdl.attribute.Resource;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.List;

/** Reads a whole file: its ops, with the aliases and metadata that may stand between them. */
final class FileReader {
  private static final String MODULE = "builtin.module";

  private FileReader() {}

  /** Returns the root, and adds each resource that the file defines to a list. */
  static Operation read(OpReader in, boolean implicitModule, List<Resource> resources) {
    Block top = new Block();
    List<ExternalResource> external = new ArrayList<>();
    int second = -1;
    in.advance();
    while (in.kind != TokenKind.END) {
      if (in.kind == TokenKind.ATTRIBUTE_NAME || in.kind == TokenKind.TYPE_NAME) {
        in.aliases.define();
      } else if (in.at("{-#")) {
        new MetadataReader(in, external, resources).read();
      } else {
        second = second < 0 && !top.isEmpty() ? in.start : second;
        if (second < 0 || !in.repeats.readRun(top)) {
          in.readOp(top);
        }
      }
    }
    in.values.requireAllDefined();
    in.blocks.requireAllDefined();
    Operation root = top.getFirst();
    if (root != null && second < 0 && (!implicitModule || root.getName().equals(MODULE))) {
      root.detach();
    } else if (implicitModule) {
      root = module(in, top);
    } else {
      throw in.error(
          second < 0 ? in.start : second,
          "with no implicit module, the input must hold exactly one op");
    }
    in.laterLocations.resolve(root);
    if (!external.isEmpty()) {
      root.setExternalResources(external);
    }
    return root;
  }

  private static Operation module(OpReader in, Block body) {
    OpDefinition definition = in.context.findOp(MODULE).orElse(null);
    return OperationState.of(definition != null ? definition : OpDefinition.unregistered(MODULE))
        .regions(List.of(new Region(body)))
        .location(in.source.origin())
        .create();
  }
}
