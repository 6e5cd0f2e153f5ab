package dev.irdl.passes;

import dev.irdl.ir.Mapping;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Walk;
import dev.irdl.pass.Option;
import dev.irdl.pass.OptionValues;
import dev.irdl.pass.Pass;
import dev.irdl.passes.internal.inline.CallGraph;
import dev.irdl.passes.internal.inline.CallSite;
import dev.irdl.passes.internal.symbol.DeadSymbols;
import dev.irdl.rewrite.Inlinable;
import dev.irdl.symbol.Symbol;
import dev.irdl.trait.CallLike;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The {@code inline} pass: replaces each {@link CallLike} op with the body of its {@link
 * dev.irdl.trait.FunctionLike} callee if all ops in that body are {@link Inlinable}. It
 * canonicalizes the functions, and erases the private ones that are no longer used.
 *
 * <p>A function that takes part in recursion is never inlined. A private one with a single call is
 * moved there whatever its size; any other is copied only if it is small, so the IR cannot explode.
 * A function with an {@linkplain dev.irdl.trait.YieldsToParent early exit} stays a call, and so
 * does one whose {@linkplain dev.irdl.trait.Effects#scopeToTakeOverStackMemory stack memory} the
 * caller cannot take over.
 */
public final class Inliner implements Pass {
  private static final Option<Integer> MAX_CALLEE_SIZE =
      Option.integer(
              "max-callee-size",
              200,
              0,
              "How many ops a function may have to be copied into its callers")
          .omittingDefault();
  private static final Option<Integer> MAX_ITERATIONS =
      Option.integer(
          "max-iterations",
          4,
          1,
          "How often to look again for calls that inlining has made direct");
  private static final Option<Boolean> CANONICALIZE =
      Option.flag(
              "canonicalize",
              true,
              "Whether to canonicalize each function before and after inlining into it")
          .omittingDefault();
  private static final Option<String> DEFAULT_PIPELINE =
      new Option<>("default-pipeline", "canonicalize", "Empty means canonicalize=false") {
        @Override
        public String parse(String text) {
          if (!text.isEmpty() && !text.equals(defaultValue())) {
            throw refuse(text, "canonicalize or empty");
          }
          return text;
        }
      };
  private static final Option<String> INLINING_THRESHOLD =
      Option.text("inlining-threshold", "4294967295", "Fixed: the caller's size sets no limit")
          .fixed();

  private final OptionValues values;
  private final Canonicalizer canonicalizer = new Canonicalizer();

  /** Creates the pass with its default options. */
  public Inliner() {
    this(OptionValues.defaults());
  }

  private Inliner(OptionValues values) {
    this.values = values;
  }

  @Override
  public String name() {
    return "inline";
  }

  @Override
  public String description() {
    return "Replace calls with the bodies of their functions";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(
        CANONICALIZE, DEFAULT_PIPELINE, INLINING_THRESHOLD, MAX_CALLEE_SIZE, MAX_ITERATIONS);
  }

  @Override
  public Pass configure(OptionValues given) {
    return new Inliner(given);
  }

  @Override
  public void run(Operation root) {
    DeadSymbols.requireTable(root);
    CallGraph.functionsIn(root).forEach(this::simplify);
    DeadSymbols.erase(root, CallGraph::isDefinedFunction);
    for (int i = 0; i < values.get(MAX_ITERATIONS) && inlineOnce(new CallGraph(root)); i++) {
      DeadSymbols.erase(root, CallGraph::isDefinedFunction);
    }
    Repair.applyAll(root);
  }

  private boolean inlineOnce(CallGraph graph) {
    List<CallGraph.Node> functions = graph.calleesFirst();
    Set<CallGraph.Node> changed = new HashSet<>();
    // Callers come first here, so that each op of a long chain of calls moves only once.
    for (int i = functions.size() - 1; i >= 0; i--) {
      if (!functions.get(i).op.isErased() && absorbCallees(functions.get(i), graph)) {
        changed.add(functions.get(i));
      }
    }
    // Callees come first here, so that each is as simple as it gets before it is measured and
    // copied.
    for (CallGraph.Node caller : functions) {
      if (!caller.op.isErased() && copyCallees(caller, graph)) {
        changed.add(caller);
      }
      if (changed.contains(caller)) {
        simplify(caller.op);
      }
    }
    return !changed.isEmpty();
  }

  private static boolean absorbCallees(CallGraph.Node caller, CallGraph graph) {
    boolean changed = false;
    Deque<Operation> calls = lastFirst(caller);
    while (!calls.isEmpty()) {
      Operation call = calls.pop();
      CallGraph.Node callee =
          graph.calleeOf(call, caller).filter(Inliner::hasOneCaller).orElse(null);
      CallSite site = callee == null ? null : new CallSite(call, callee.function);
      if (callee != null && site != null && site.canInline()) {
        CallGraph.callsIn(callee.function.body()).forEach(calls::push);
        site.replaceWith(callee.function.body());
        callee.op.erase();
        changed = true;
      }
    }
    return changed;
  }

  private static boolean hasOneCaller(CallGraph.Node callee) {
    return !callee.recursive
        && callee.references == 1
        && Symbol.visibilityOf(callee.op) == Symbol.Visibility.PRIVATE
        && !callee.op.hasUses();
  }

  private boolean copyCallees(CallGraph.Node caller, CallGraph graph) {
    boolean changed = false;
    for (Operation call : lastFirst(caller)) {
      CallGraph.Node callee = graph.calleeOf(call, caller).orElse(null);
      if (callee != null && !callee.recursive && !callee.equals(caller) && isSmall(callee.op)) {
        CallSite site = new CallSite(call, callee.function);
        if (site.canInline()) {
          site.replaceWith(new Mapping().clone(callee.function.body()));
          changed = true;
        }
      }
    }
    return changed;
  }

  /** Inlining may split a block at the call, which costs as much as there are ops after it. */
  private static Deque<Operation> lastFirst(CallGraph.Node caller) {
    Deque<Operation> calls = new ArrayDeque<>();
    CallGraph.callsIn(caller.function.body()).forEach(calls::push);
    return calls;
  }

  private boolean isSmall(Operation function) {
    Operation op = Walk.next(function, function);
    for (int left = values.get(MAX_CALLEE_SIZE); op != null && left > 0; left--) {
      op = Walk.next(op, function);
    }
    return op == null;
  }

  private void simplify(Operation function) {
    if (values.get(CANONICALIZE) && !values.get(DEFAULT_PIPELINE).isEmpty()) {
      canonicalizer.run(function);
    }
  }
}
