package dev.irdl.scf.internal.lowering;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Type;
import dev.irdl.builder.IrBuilder;
import dev.irdl.cf.Cf;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.YieldOp;
import dev.irdl.scf.internal.rewrite.Bodies;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.trait.GraphRegions;
import java.util.List;

/** Replaces an op with blocks, between the part of its own block before it and the part after. */
public final class BlockSplice {
  private final Operation op;
  private final Rewriter rewriter;
  private final Block start;
  private final Block rest;

  /** Splits the op's block, and leaves the first part without a terminator. */
  BlockSplice(Operation op, Rewriter rewriter) {
    this.op = op;
    this.rewriter = rewriter;
    start = requireNonNull(op.getBlock());
    rest = start.splitBefore(op);
  }

  /** Returns whether the region around an op can have several blocks. */
  public static boolean hasRoom(Operation op) {
    Region region = requireNonNull(op.getParentRegion());
    Operation parent = requireNonNull(region.getParentOp());
    if (parent.hasTrait(GraphRegions.class)
        || !requireNonNull(op.getBlock())
            .getTerminator()
            .getDefinition()
            .mightHaveTrait(Terminator.class)) {
      return false;
    }
    for (Member member : parent.getDefinition().signature().members(MemberKind.REGION)) {
      if (region.getIndex() < parent.getStart(member) + parent.getCount(member)) {
        return member.regionRule().maxBlocks() > 1 && member.regionRule().terminator() == null;
      }
    }
    return true;
  }

  /** Returns the block in which the code after the op goes on. */
  Block rest() {
    return rest;
  }

  /** Returns a builder at the end of the code before the op. */
  IrBuilder atStart() {
    return atEnd(start);
  }

  /** Returns a builder at the end of a block, which gives the op's location. */
  IrBuilder atEnd(Block block) {
    rewriter.startAt(op);
    rewriter.moveToEnd(block);
    return rewriter;
  }

  /** Moves the blocks of one of the op's regions into the gap, and returns the first. */
  Block adopt(Region region) {
    Block entry = region.getEntry();
    for (Block block : region) {
      block.detach();
      requireNonNull(rest.getRegion()).insertBefore(rest, block);
    }
    return entry;
  }

  /** Adopts a region, and makes each of its yields a jump to a block. */
  Block adopt(Region region, Block afterwards) {
    List<Block> blocks = region.getBlocks();
    Block entry = adopt(region);
    for (Block block : blocks) {
      if (block.getTerminator() instanceof YieldOp) {
        List<Value> yielded = reopen(block);
        Cf.br(atEnd(block), afterwards, yielded);
      }
    }
    return entry;
  }

  /** Erases the terminator of a block, and returns its operands. */
  List<Value> reopen(Block block) {
    List<Value> operands = Bodies.yielded(block);
    rewriter.erase(block.getTerminator());
    return operands;
  }

  /** Erases the op, whose results become the arguments of {@link #rest}. */
  void finish() {
    for (Type type : op.getResultTypes()) {
      rest.addArgument(type, op.getLocation());
    }
    finish(rest.getArguments());
  }

  /** Erases the op, with values for its results. */
  void finish(List<Value> results) {
    rewriter.replace(op, results);
  }
}
