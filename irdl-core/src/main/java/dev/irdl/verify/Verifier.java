package dev.irdl.verify;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Verification;
import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.ShapeCache;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.symbol.SymbolUser;
import dev.irdl.trait.IsolatedFromAbove;
import java.util.ArrayList;
import java.util.List;

/**
 * Checks IR in two rounds. The first checks each op alone:
 *
 * <ul>
 *   <li>it has the members that its definition declares, and they satisfy their constraints;
 *   <li>its blocks end with terminators, and its branches stay in their region and pass the right
 *       types.
 * </ul>
 *
 * <p>Only if all ops pass does the second round run, so its hooks can call any accessor of any op:
 *
 * <ul>
 *   <li>each op satisfies its traits and its {@code verify} hook;
 *   <li>each operand is defined on every path to its use, and not outside an isolated op;
 *   <li>each reference to a symbol finds what it needs.
 * </ul>
 *
 * <p>One fault often causes others, so at most one is reported for each isolated op.
 */
public final class Verifier {
  private static final int MOST_FAULTS = 20;

  /** What is checked of each op in one walk. */
  private enum Round {
    ALONE {
      @Override
      void check(Operation op, Verifier verifier) {
        verifier.checkAlone(op);
      }
    },
    IN_PLACE {
      @Override
      void check(Operation op, Verifier verifier) {
        verifier.checkInPlace(op);
      }
    },
    SYMBOLS {
      @Override
      void check(Operation op, Verifier verifier) {
        verifier.checkSymbols(op);
      }
    };

    abstract void check(Operation op, Verifier verifier);
  }

  private final Operation root;
  private final List<Diagnostic> faults = new ArrayList<>();
  private final MemberChecker members;
  private final ShapeCache<Boolean> validShapes;
  private final Dominance dominance = new Dominance();
  private final Ancestors ancestors = new Ancestors();
  private final SymbolTables symbols = new SymbolTables();

  private Verifier(Operation root, ShapeCache<Boolean> validShapes) {
    this.validShapes = validShapes;
    this.root = root;
    this.members = new MemberChecker(root);
  }

  /**
   * Verifies an op and all that it holds.
   *
   * @throws DiagnosticException if anything is invalid
   */
  public static void verify(Operation op) {
    List<Diagnostic> faults = faultsOf(op);
    if (!faults.isEmpty()) {
      throw new DiagnosticException(faults);
    }
  }

  /** Returns the faults of an op and all that it holds. The list is empty if they are valid. */
  public static List<Diagnostic> faultsOf(Operation op) {
    return faultsOf(op, new ShapeCache<>());
  }

  /**
   * Returns the faults of one of many small ops.
   *
   * @param validShapes a cache that starts empty, and that only these calls fill
   */
  public static List<Diagnostic> faultsOf(Operation op, ShapeCache<Boolean> validShapes) {
    Verifier verifier = new Verifier(op, validShapes);
    verifier.round(Round.ALONE);
    if (verifier.faults.isEmpty()) {
      verifier.round(Round.IN_PLACE);
    }
    return List.copyOf(verifier.faults);
  }

  /**
   * Returns the faults that an op can have although each op directly inside it has been verified by
   * itself: those that its own hooks find, and references to symbols that do not find what they
   * need.
   */
  public static List<Diagnostic> symbolFaultsOf(Operation op) {
    Verifier verifier = new Verifier(op, new ShapeCache<>());
    verifier.round(Round.SYMBOLS);
    return List.copyOf(verifier.faults);
  }

  private void round(Round round) {
    Operation op = root;
    while (op != null && faults.size() < MOST_FAULTS) {
      try {
        round.check(op, this);
        op = Walk.next(op, root);
        continue;
      } catch (IllegalArgumentException e) {
        faults.addAll(op.error(String.valueOf(e.getMessage())).diagnostics());
      } catch (DiagnosticException e) {
        faults.addAll(e.diagnostics());
      }
      while (!op.equals(root) && !op.hasTrait(IsolatedFromAbove.class)) {
        op = requireNonNull(op.getParentOp());
      }
      op = Walk.skip(op, root);
    }
  }

  private void checkAlone(Operation op) {
    if (validShapes.get(op) != null) {
      return;
    }
    if (op.getDefinition().isRegistered()) {
      members.check(op);
    }
    ControlFlowChecker.check(op);
    validShapes.put(op, true);
  }

  private void checkInPlace(Operation op) {
    op.runVerifyHooks(Verification.INSTANCE);
    ancestors.reach(op);
    for (int i = 0, count = op.getOperandCount(); i < count; i++) {
      if (!isPlainlyVisible(op.getOperand(i), op)) {
        checkOperand(op, i);
      }
    }
    checkSymbolUses(op);
  }

  private void checkSymbols(Operation op) {
    if (op.equals(root) || root.equals(op.getParentOp())) {
      op.runVerifyHooks(Verification.INSTANCE);
    }
    checkSymbolUses(op);
  }

  private void checkSymbolUses(Operation op) {
    if (op instanceof SymbolUser user && hasTableWithinRoot(op)) {
      user.verifySymbolUses(symbols, Verification.INSTANCE);
    }
  }

  private boolean hasTableWithinRoot(Operation user) {
    Operation op = user;
    while (!op.equals(root) && !op.hasTrait(HoldsSymbols.class)) {
      op = requireNonNull(op.getParentOp());
    }
    return op.hasTrait(HoldsSymbols.class);
  }

  /** Settles the usual case in constant time. {@link #checkOperand} knows all the rules. */
  private boolean isPlainlyVisible(Value value, Operation user) {
    Block home = value.getBlock();
    if (home == null) {
      return false;
    }
    if (home.equals(user.getBlock())) {
      Operation source = value.getDefiningOp();
      return source == null || source.isBefore(user);
    }
    Operation anchor =
        Dominance.isBeside(home, user) ? user : ancestors.visibleIn(home.getRegion());
    return anchor != null && dominance.dominates(value, anchor);
  }

  private void checkOperand(Operation user, int index) {
    Value value = user.getOperand(index);
    Block home = value.getBlock();
    Operation at = user;
    while (home == null || !Dominance.isBeside(home, at)) {
      if (at.equals(root)) {
        // What lies outside the root is not being verified, unless the value is hidden inside it.
        if (home != null && home.getParentOp() != null && root.contains(home.getParentOp())) {
          break;
        }
        return;
      }
      at = requireNonNull(at.getParentOp());
      if (at.hasTrait(IsolatedFromAbove.class)) {
        if (home == null) {
          throw user.error("operand #" + index + " is the result of an op that is in no block");
        }
        if (Dominance.ancestorBeside(home, at) == null) {
          break;
        }
        throw user.error(
                "operand #"
                    + index
                    + " is defined outside '"
                    + at.getName()
                    + "', which is isolated from above")
            .withNote(value.getLocation(), "it is defined here");
      }
    }
    if (!dominance.dominates(value, user)
        && (dominance.isReachable(requireNonNull(user.getBlock()))
            || !Dominance.isBeside(requireNonNull(home), at))) {
      throw user.error("operand #" + index + " is not defined on every path to this use")
          .withNote(value.getLocation(), "it is defined here");
    }
  }
}
