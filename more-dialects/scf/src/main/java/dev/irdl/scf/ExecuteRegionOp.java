package dev.irdl.scf;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.syntax.TrailingAttributes;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.passes.internal.dataflow.Constants;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.internal.lowering.BlockSplice;
import dev.irdl.scf.internal.lowering.BranchLowering;
import dev.irdl.scf.internal.rewrite.Inlining;
import dev.irdl.scf.internal.rewrite.YieldPatterns;
import dev.irdl.trait.FunctionLike;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.RegionBranch;
import java.util.List;

/** Runs a region once, so that several blocks can stand where only one is allowed. */
@OpDef(
    name = "execute_region",
    traits = {RecursiveEffects.class, ScfFlattener.class})
public abstract class ExecuteRegionOp extends Operation implements RegionBranch.Carrying {
  private static final String NO_INLINE = "no_inline";

  /** Whether canonicalisation must not merge the region into the code around it. */
  @Property(name = NO_INLINE)
  public abstract boolean noInline();

  /** What the region has yielded. */
  @Result
  public abstract List<Value> results();

  /** What runs. Any of its blocks may end with a yield. */
  @RegionDef(
      minBlocks = 1,
      arguments = {})
  public abstract Region body();

  @Override
  public List<Successor> entries(Constants known) {
    return List.of(Successor.into(body()));
  }

  @Override
  public List<Successor> successors(Operation terminator, Constants known) {
    return List.of(Successor.past().passing(terminator.getOperands()));
  }

  /** Merges the region into the code around it, if that can hold all its blocks. */
  @Canonicalize
  boolean inline(Rewriter rewriter) {
    List<YieldOp> yields = YieldPatterns.yieldsOf(this, rewriter);
    if (noInline() || yields.isEmpty()) {
      return false;
    }
    if (body().getBlockCount() == 1) {
      return Inlining.replace(this, body().getEntry(), List.of(), rewriter);
    }
    Operation parent = getParentOp();
    if (parent == null
        || !(parent.as(FunctionLike.class).isPresent() || parent instanceof ExecuteRegionOp)
        || !BlockSplice.hasRoom(this)) {
      return false;
    }
    BranchLowering.lower(this, rewriter);
    return true;
  }

  @Canonicalize
  boolean forwardResults(Rewriter rewriter) {
    return YieldPatterns.forwardResults(this, rewriter);
  }

  @Canonicalize
  boolean dropUnusedResults(Rewriter rewriter) {
    return YieldPatterns.dropUnusedResults(this, rewriter);
  }

  @Parse
  static ExecuteRegionOp parse(OpParser parser) {
    List<Type> resultTypes = parser.optionalArrowTypes();
    boolean noInline = parser.accept(NO_INLINE);
    return Scf.executeRegionBuilder(resultTypes)
        .noInline(noInline)
        .body(parser.region())
        .withAttributes(TrailingAttributes.parse(parser, noInline ? List.of(NO_INLINE) : List.of()))
        .build();
  }

  @Print
  void print(OpPrinter printer) {
    printer.optionalArrowTypes(getResultTypes()).print(noInline() ? " no_inline " : " ");
    printer.region(body()).attributesOf(this, NO_INLINE);
  }
}
