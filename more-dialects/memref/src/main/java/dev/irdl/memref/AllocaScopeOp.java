package dev.irdl.memref;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Type;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.passes.internal.dataflow.Constants;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.AllocationScope;
import dev.irdl.trait.Effects;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.RecursiveEffects;
import dev.irdl.trait.RegionBranch;
import dev.irdl.trait.ReturnLike;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** Runs its body once, and then frees the stack memory that was allocated in it. */
@OpDef(
    name = "alloca_scope",
    traits = {AllocationScope.class, RecursiveEffects.class})
public abstract class AllocaScopeOp extends Operation implements RegionBranch.Carrying {
  /** The values that the body returns. */
  @Result
  public abstract List<Value> results();

  /** The ops to run. */
  @RegionDef(
      minBlocks = 1,
      maxBlocks = 1,
      arguments = {},
      terminator = AllocaScopeReturnOp.class,
      implicit = true)
  public abstract Region body();

  /** Inserts a scope. The function builds its body and returns the values that leave it. */
  @Factory
  static AllocaScopeOp allocaScope(IrBuilder builder, Function<IrBuilder, List<Value>> body) {
    Block block = new Block();
    IrBuilder inside = IrBuilder.atEnd(block);
    inside.setLocation(builder.location());
    List<Value> results = body.apply(inside);
    MemRef.allocaScopeReturn(inside, results);
    return MemRef.allocaScopeBuilder(Value.typesOf(results))
        .body(new Region(block))
        .insert(builder);
  }

  @Override
  public List<Successor> entries(Constants known) {
    return List.of(Successor.into(body()));
  }

  @Override
  public List<Successor> successors(Operation terminator, Constants known) {
    return List.of(Successor.past().passing(terminator.getOperands()));
  }

  @Canonicalize
  boolean dissolve(Rewriter rewriter) {
    if ((!(endsWithOuterScope(this) && outerScopeHasRoom()) && mayAllocateOnStack())
        || rewriter.mayExitEarly(this)) {
      return false;
    }
    Block block = body().getEntry();
    Operation last = block.getTerminator();
    List<Value> returned = List.copyOf(last.getOperands());
    rewriter.erase(last);
    rewriter.inlineBefore(block, this, List.of());
    rewriter.replace(this, returned);
    return true;
  }

  /** Moves buffers of a fixed size to an outer scope that ends as soon as this one does. */
  @Canonicalize
  boolean hoistAllocations(Rewriter rewriter) {
    Operation outermost = this;
    while (!endsWithOuterScope(outermost)) {
      Operation parent = outermost.getParentOp();
      if (parent == null || !endsRegion(outermost) || !runsInPlace(parent)) {
        return false;
      }
      outermost = parent;
    }
    if (!outerScopeHasRoom()) {
      return false;
    }
    boolean moved = false;
    for (Operation op : body().getEntry()) {
      if (op instanceof AllocaOp && op.getOperandCount() == 0) {
        rewriter.moveOpBefore(op, outermost);
        moved = true;
      }
    }
    return moved;
  }

  private static boolean runsInPlace(Operation op) {
    return Effects.runsRegionsOnce(op) && !op.hasTrait(IsolatedFromAbove.class);
  }

  private boolean outerScopeHasRoom() {
    return Effects.scopeToTakeOverStackMemory(this)
        .filter(scope -> scope.hasTrait(AllocationScope.class))
        .isPresent();
  }

  private static boolean endsWithOuterScope(Operation op) {
    Operation parent = op.getParentOp();
    return parent != null && Effects.freesStackMemory(parent) && endsRegion(op);
  }

  private static boolean endsRegion(Operation op) {
    Operation next = op.getNext();
    return next != null && next.hasTrait(ReturnLike.class);
  }

  private boolean mayAllocateOnStack() {
    Deque<Region> regions = new ArrayDeque<>(getRegions());
    while (!regions.isEmpty()) {
      for (Block block : regions.pop()) {
        for (Operation op : block) {
          if (Effects.allocatesOnStack(op) || Effects.own(op).isEmpty()) {
            return true;
          }
          if (!Effects.freesStackMemory(op)) {
            regions.addAll(op.getRegions());
          }
        }
      }
    }
    return false;
  }

  @Parse
  static AllocaScopeOp parse(OpParser parser) {
    List<Type> types = parser.optionalArrowTypes();
    Region body = parser.region();
    if (body.isEmpty()) {
      body.append(new Block());
    }
    return MemRef.allocaScopeBuilder(types)
        .body(body)
        .withAttributes(parser.optionalAttributes())
        .build();
  }

  @Print
  void print(OpPrinter printer) {
    printer.print(' ');
    if (getResultCount() > 0) {
      printer.print(" -> (").typesOf(results()).print(')');
    }
    printer.print(' ').region(body()).attributesOf(this);
  }
}
