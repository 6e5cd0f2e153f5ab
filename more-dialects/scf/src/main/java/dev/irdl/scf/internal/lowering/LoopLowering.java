package dev.irdl.scf.internal.lowering;

import static java.util.Objects.requireNonNull;

import dev.irdl.arith.Arith;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.builder.IrBuilder;
import dev.irdl.cf.Cf;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.scf.ForOp;
import dev.irdl.scf.ForallOp;
import dev.irdl.scf.ParallelOp;
import dev.irdl.scf.Scf;
import dev.irdl.scf.WhileOp;
import dev.irdl.scf.YieldOp;
import dev.irdl.scf.internal.rewrite.Bodies;
import dev.irdl.scf.internal.rewrite.IndexRange;
import dev.irdl.scf.internal.rewrite.Inlining;
import dev.irdl.scf.internal.rewrite.IterationSpace;
import dev.irdl.scf.internal.rewrite.Lists;
import dev.irdl.scf.internal.rewrite.ParallelPatterns;
import dev.irdl.spi.attribute.OpaqueAttr;
import dev.irdl.spi.ir.Terminators;
import java.util.ArrayList;
import java.util.List;

/** Turns sequential loops into branches, and parallel ones into nests of {@code scf.for}. */
public final class LoopLowering {
  private LoopLowering() {}

  static void lower(ForOp loop, Rewriter rewriter) {
    Value index = loop.index();
    List<Value> carried = loop.carried();
    boolean mayWrap = IndexRange.mayWrap(loop);
    BlockSplice splice = new BlockSplice(loop, rewriter);
    Block header = splice.adopt(loop.body());
    Block body = header.splitBefore(requireNonNull(header.getFirst()));
    Cf.br(splice.atStart(), header, Lists.concat(List.of(loop.lowerBound()), loop.initial()));

    IrBuilder builder = splice.atEnd(header);
    Value inRange =
        Arith.cmpi(
            builder,
            loop.unsigned() ? CmpIPredicate.ULT : CmpIPredicate.SLT,
            index,
            loop.upperBound());
    Cf.condBr(builder, inRange, body, List.of(), splice.rest(), mayWrap ? carried : List.of());

    List<Value> yielded = splice.reopen(body);
    builder = splice.atEnd(body);
    List<Value> next = Lists.concat(List.of(Arith.addi(builder, index, loop.step())), yielded);
    if (mayWrap) {
      // An index that wrapped would pass the header's test. The distance to the bound cannot wrap.
      Value remaining = Arith.subi(builder, loop.upperBound(), index);
      Value more = Arith.cmpi(builder, CmpIPredicate.UGT, remaining, loop.step());
      copyHints(loop, Cf.condBr(builder, more, header, next, splice.rest(), yielded));
      splice.finish();
    } else {
      copyHints(loop, Cf.br(builder, header, next));
      splice.finish(carried);
    }
  }

  static void lower(WhileOp loop, Rewriter rewriter) {
    Block body = loop.afterBlock();
    boolean isDoWhile = Bodies.onlyYields(body) && Bodies.yielded(body).equals(body.getArguments());
    Value condition = loop.conditionOp().condition();
    BlockSplice splice = new BlockSplice(loop, rewriter);
    Block header = splice.adopt(loop.before());
    Cf.br(splice.atStart(), header, loop.initial());
    List<Value> passed = Lists.from(splice.reopen(header), 1);
    Block again = isDoWhile ? header : splice.adopt(loop.after(), header);
    Cf.condBr(splice.atEnd(header), condition, again, passed, splice.rest(), List.of());
    copyHints(loop, again.getTerminator());
    splice.finish(passed);
  }

  /**
   * Keeps LLVM's hints, such as how far to unroll, on the branch back, where LLVM looks for them.
   */
  private static void copyHints(Operation loop, Operation branchBack) {
    DictionaryAttr attributes = loop.getAttributes();
    for (int i = 0; i < attributes.names().size(); i++) {
      if (attributes.values().get(i) instanceof OpaqueAttr hint && hint.dialect().equals("llvm")) {
        branchBack.setAttribute(attributes.names().get(i).value(), hint);
      }
    }
  }

  static void lower(ParallelOp loop, Rewriter rewriter) {
    List<ForOp> nest = buildNest(IterationSpace.of(loop), loop.initial(), rewriter);
    ForOp innermost = nest.get(nest.size() - 1);
    YieldOp exit = (YieldOp) innermost.block().getTerminator();
    exit.replaceOperands(
        ParallelPatterns.inlineIteration(
            loop, exit, indicesOf(nest), innermost.carried(), rewriter));
    rewriter.replace(loop, nest.get(0));
  }

  static void lower(ForallOp loop, Rewriter rewriter) {
    List<ForOp> nest = buildNest(IterationSpace.of(loop).withValues(rewriter), List.of(), rewriter);
    Operation anchor = nest.isEmpty() ? loop : nest.get(nest.size() - 1).block().getTerminator();
    Inlining.before(loop.block(), anchor, indicesOf(nest), rewriter);
    rewriter.erase(loop);
  }

  /** Inserts a loop for each dimension, the outermost first, through which values are carried. */
  private static List<ForOp> buildNest(
      IterationSpace grid, List<Value> initial, Rewriter rewriter) {
    List<ForOp> nest = new ArrayList<>();
    List<Value> carried = initial;
    for (int i = 0; i < grid.steps().size(); i++) {
      ForOp level =
          Scf.forOp(
              rewriter,
              grid.lower().values().get(i),
              grid.upper().values().get(i),
              grid.steps().values().get(i),
              carried);
      if (!nest.isEmpty()) {
        nest.get(i - 1).block().getTerminator().replaceOperands(level.results());
      }
      Terminators.ensure(level);
      rewriter.moveBefore(level.block().getTerminator());
      carried = level.carried();
      nest.add(level);
    }
    return nest;
  }

  private static List<Value> indicesOf(List<ForOp> nest) {
    return nest.stream().map(ForOp::index).toList();
  }
}
