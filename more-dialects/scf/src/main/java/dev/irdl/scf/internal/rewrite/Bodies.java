package dev.irdl.scf.internal.rewrite;

import dev.irdl.assembly.Argument;
import dev.irdl.assembly.OpParser;
import dev.irdl.attribute.Types;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.scf.IfOp;
import dev.irdl.scf.Scf;
import java.util.List;

/** What the regions of one block, which most ops of this dialect hold, have in common. */
public final class Bodies {
  private Bodies() {}

  /** Reads a region that has a block even if nothing stands between its braces. */
  public static Region parse(OpParser parser, List<Argument> arguments) {
    Region region = parser.region(arguments);
    if (region.isEmpty()) {
      region.append(new Block());
    }
    return region;
  }

  /** Reads the parenthesised names of the indices of a loop with several dimensions. */
  public static List<Argument> parseIndices(OpParser parser) {
    return parser.list("(", ")", () -> parser.argument().withType(Types.INDEX));
  }

  /** Returns the operands of a block's terminator. */
  public static List<Value> yielded(Block block) {
    return block.getTerminator().getOperands();
  }

  /** Returns whether a block holds nothing but its terminator. */
  public static boolean onlyYields(Block block) {
    return block.getTerminator().getPrevious() == null;
  }

  /** Returns whether a conditional does nothing if its condition does not hold. */
  static boolean hasEmptyElse(IfOp op) {
    return op.elseBlock().map(Bodies::onlyYields).orElse(true);
  }

  /** Adds a block to a region of an op, and ends it with a yield if the op has no results. */
  public static Block addBranch(Operation op, Region region) {
    Block block = region.append(new Block());
    if (op.getResultCount() == 0) {
      block.append(Scf.yieldBuilder(List.of()).withLocation(op.getLocation()).build());
    }
    return block;
  }

  /** Returns whether a value that is visible directly inside an op comes from outside it. */
  static boolean isOutside(Value value, Operation op) {
    Block block = value.getBlock();
    return block == null || !op.equals(block.getParentOp());
  }

  /** Moves the blocks of a region into a new one. */
  static Region take(Region source) {
    Region region = new Region();
    region.takeBlocks(source);
    return region;
  }
}
