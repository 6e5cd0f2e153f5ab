package dev.irdl.affine;

import static java.util.Objects.requireNonNull;

import dev.irdl.assembly.Argument;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.syntax.AffineSyntax;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import dev.irdl.syntax.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/** Pieces of the hand-written syntax. */
final class MapText {
  /** One of the parse methods of {@link AffineSyntax}. */
  interface Directive {
    void parse(OpParser parser, Slot<AffineMapAttr> map, Slot<List<OperandRef>> operands);
  }

  private MapText() {}

  static AppliedMap parse(OpParser parser, Directive directive) {
    AtomicReference<AffineMapAttr> map = new AtomicReference<>();
    List<OperandRef> operands = new ArrayList<>();
    directive.parse(parser, map::set, operands::addAll);
    return new AppliedMap(requireNonNull(map.get()).map(), parser.resolve(operands, Types.INDEX));
  }

  /** Reads a region, which gets a block even if its braces are empty. */
  static Region parseBody(OpParser parser, List<Argument> arguments) {
    Region region = parser.region(arguments);
    return region.isEmpty() ? new Region(new Block()) : region;
  }
}
