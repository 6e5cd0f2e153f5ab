package dev.irdl.passes.internal.inline;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.CallSiteLocation;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Trait;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.rewrite.Inlinable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.RegionRule;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.trait.AllocationScope;
import dev.irdl.trait.CallLike;
import dev.irdl.trait.Effects;
import dev.irdl.trait.FunctionLike;
import dev.irdl.trait.FunctionLike.JumpMaterializer;
import dev.irdl.trait.HasParent;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.NoTerminator;
import dev.irdl.trait.ReturnLike;
import dev.irdl.verify.Dominance;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A call and the function that it calls: whether and how the body can take the call's place. */
public final class CallSite {
  /** How many calls an op's location records at most, which keeps long chains of calls linear. */
  private static final int MOST_FRAMES = 64;

  private final Operation call;
  private final FunctionLike callee;
  private final Region destination;

  public CallSite(Operation call, FunctionLike callee) {
    this.call = call;
    this.callee = callee;
    this.destination = requireNonNull(call.getParentRegion());
  }

  public boolean canInline() {
    Operation function = requireNonNull(callee.body().getParentOp());
    Operation holder = requireNonNull(destination.getParentOp());
    CallLike caller = call.as(CallLike.class).orElseThrow();
    return caller.allowsInlining()
        && callee.allowsInlining()
        && call.getRegionCount() == 0
        && !call.hasTrait(Terminator.class)
        && function.hasTrait(IsolatedFromAbove.class)
        && !function.hasTrait(HoldsSymbols.class)
        && (holder.as(FunctionLike.class).isPresent() || holder.hasTrait(Inlinable.class))
        && !Dominance.isGraph(destination)
        && !Dominance.isGraph(callee.body())
        && Value.typesOf(caller.callArguments()).equals(callee.body().getEntry().getArgumentTypes())
        && (isStraight(callee.body()) || (takesMoreBlocks(holder) && canJoinReturns()))
        && allOpsCanMove(function, holder)
        && onlyEndsByReturning()
        && stackHasRoom(function);
  }

  private static boolean isStraight(Region body) {
    Operation last = body.getEntry().getLast();
    return body.getBlockCount() == 1 && last != null && last.hasTrait(ReturnLike.class);
  }

  private boolean takesMoreBlocks(Operation holder) {
    for (Member member : holder.getDefinition().signature().members(MemberKind.REGION)) {
      if (destination.getIndex() < holder.getStart(member) + holder.getCount(member)) {
        RegionRule rule = member.regionRule();
        return rule.maxBlocks() == Integer.MAX_VALUE
            && rule.terminator() == null
            && !holder.hasTrait(NoTerminator.class);
      }
    }
    return false;
  }

  /**
   * Several returns must jump to the code after the call. A single one is replaced by that code.
   */
  private boolean canJoinReturns() {
    return findJumps() != null
        || callee.body().getBlocks().stream().filter(CallSite::returns).count() <= 1;
  }

  private static boolean returns(Block block) {
    Operation last = block.getLast();
    return last != null && last.hasTrait(ReturnLike.class);
  }

  /** Returns how to make a jump, as the callee or else one of its branches says, or null. */
  private @Nullable JumpMaterializer findJumps() {
    Optional<Operation> trial = callee.createJump(new Block(), List.of());
    if (trial.isPresent()) {
      trial.get().erase();
      return (target, arguments) -> callee.createJump(target, arguments).orElseThrow();
    }
    return callee.body().getBlocks().stream()
        .map(Block::getLast)
        .filter(Objects::nonNull)
        .flatMap(last -> last.getDefinition().findTrait(JumpMaterializer.class).stream())
        .findFirst()
        .orElse(null);
  }

  private boolean allOpsCanMove(Operation function, Operation holder) {
    Set<Class<?>> asked = new HashSet<>();
    for (Operation op = Walk.next(function, function); op != null; op = Walk.next(op, function)) {
      boolean outermost = callee.body().equals(op.getParentRegion());
      if (outermost && op.hasTrait(ReturnLike.class)) {
        if (!op.getOperandTypes().equals(call.getResultTypes())) {
          return false;
        }
      } else if (!allowsMove(op, asked) || (outermost && !fitsIn(op, holder))) {
        return false;
      }
    }
    return true;
  }

  /** Any other way out of the callee would become a way out of the caller. */
  private boolean onlyEndsByReturning() {
    Effects.Cache exits = new Effects.Cache();
    for (Block block : callee.body()) {
      for (Operation op : block) {
        boolean ends = op.getNext() == null && op.getSuccessorCount() == 0;
        if ((ends && !op.hasTrait(ReturnLike.class)) || exits.mayJumpPast(op)) {
          return false;
        }
      }
    }
    return true;
  }

  /** A call frees its stack memory when it returns, but a copy of the body does not. */
  private boolean stackHasRoom(Operation function) {
    Operation op = Walk.next(function, function);
    while (op != null && !Effects.allocatesOnStack(op)) {
      op = Effects.freesStackMemory(op) ? Walk.skip(op, function) : Walk.next(op, function);
    }
    return op == null
        || Effects.scopeToTakeOverStackMemory(call)
            .filter(
                scope ->
                    scope.hasTrait(AllocationScope.class)
                        || !function.hasTrait(AllocationScope.class))
            .isPresent();
  }

  private boolean allowsMove(Operation op, Set<Class<?>> asked) {
    boolean allowed = false;
    for (Trait trait : op.getDefinition().traits()) {
      if (trait instanceof Inlinable inlinable) {
        if (!inlinable.allows(op, call)
            || (asked.add(trait.getClass()) && !inlinable.allowsBody(callee.body(), call))) {
          return false;
        }
        allowed = true;
      }
    }
    return allowed;
  }

  private static boolean fitsIn(Operation op, Operation holder) {
    return op.getDefinition()
        .findTrait(HasParent.Rule.class)
        .map(rule -> rule.allows(holder))
        .orElse(true);
  }

  /**
   * Replaces the call with the blocks of the callee's body, or of a copy of it, and empties that
   * region.
   */
  public void replaceWith(Region body) {
    recordCall(body);
    Rewriter rewriter = new Rewriter();
    Block entry = body.getEntry();
    List<Value> arguments = call.as(CallLike.class).orElseThrow().callArguments();
    if (isStraight(body)) {
      Operation exit = entry.getTerminator();
      rewriter.inlineBefore(entry, call, arguments);
      rewriter.replace(call, exit.getOperands());
      exit.erase();
      return;
    }
    JumpMaterializer jumps = findJumps();
    Block head = requireNonNull(call.getBlock());
    Block tail = head.splitBefore(call);
    for (Type type : call.getResultTypes()) {
      tail.addArgument(type, call.getLocation());
    }
    rewriter.replace(call, tail.getArguments());
    List<Block> returning = body.getBlocks().stream().filter(CallSite::returns).toList();
    for (Block block : body) {
      block.detach();
      destination.insertBefore(tail, block);
    }
    for (Block block : returning) {
      Operation exit = block.getTerminator();
      List<Value> results = List.copyOf(exit.getOperands());
      if (jumps != null) {
        block.append(jumps.materialize(tail, results)).setLocationFrom(exit);
      } else {
        rewriter.inlineAtEnd(tail, block, results);
      }
      exit.erase();
    }
    rewriter.inlineAtEnd(entry, head, arguments);
  }

  private void recordCall(Region body) {
    Location site = call.getLocation();
    int framesLeft = MOST_FRAMES - frames(site, MOST_FRAMES);
    for (Block block : body) {
      for (Operation top : block) {
        for (Operation op = top; op != null; op = Walk.next(op, top)) {
          Location own = op.getLocation();
          if (frames(own, framesLeft) <= framesLeft) {
            op.setLocation(CallSiteLocation.of(own, site));
          }
        }
      }
    }
  }

  /** Counts the places in a location, and gives up somewhere beyond a limit. */
  private static int frames(Location location, int limit) {
    if (limit <= 0 || !(location instanceof CallSiteLocation nested)) {
      return 1;
    }
    int inner = frames(nested.callee(), limit - 1);
    return inner + frames(nested.caller(), limit - inner);
  }
}
