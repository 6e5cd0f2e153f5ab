package dev.irdl.passes.internal.flow;

import static java.util.Objects.requireNonNull;

import dev.irdl.ir.Operation;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.passes.internal.symbol.SymbolReferences;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.symbol.Symbol;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.trait.CallLike;
import dev.irdl.trait.FunctionLike;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Makes the ways to and from functions, and finds those whose callers are all known. */
final class Calls {
  private record Site(Node node, CallLike call, Operation callee) {}

  private final FlowGraph graph;
  private final boolean isEnabled;
  private final SymbolTables tables = new SymbolTables();
  private final List<Site> sites = new ArrayList<>();

  Calls(FlowGraph graph, boolean isEnabled) {
    this.graph = graph;
    this.isEnabled = isEnabled;
  }

  /** Returns whether an op is a plain call of a function whose body is sure to be what runs. */
  boolean follow(Operation op, Node node) {
    Holder holder = requireNonNull(node.holder);
    CallLike call = isEnabled ? op.as(CallLike.class).orElse(null) : null;
    if (call == null
        || holder.table == null
        || holder.mayHideTable
        || op.hasTrait(Terminator.class)
        || call.calledSymbol().path().size() != 1) {
      return false;
    }
    Operation callee =
        tables.of(holder.table).lookup(call.calledSymbol().path().get(0)).orElse(null);
    FunctionLike function = callee == null ? null : callee.as(FunctionLike.class).orElse(null);
    if (callee == null
        || function == null
        || function.body().isEmpty()
        || function.isVariadic()
        || !function.runsAsCalled()
        // The linker may replace a function that is not private, unless it could be inlined.
        || !(isPrivate(callee) || function.allowsInlining())
        || !function.body().getEntry().hasArgumentTypes(Value.typesOf(call.callArguments()))
        || !function.functionType().results().equals(op.getResultTypes())) {
      return false;
    }
    sites.add(new Site(node, call, callee));
    return true;
  }

  private static boolean isPrivate(Operation function) {
    return function.hasTrait(Symbol.class)
        && Symbol.visibilityOf(function) == Symbol.Visibility.PRIVATE;
  }

  void connectAll() {
    Map<Operation, Routine> routines = new HashMap<>();
    boolean hasPrivate = false;
    for (Routine routine : graph.routines) {
      Holder parent = routine.holder.parent;
      routines.put(routine.holder.op, routine);
      if (isEnabled
          && parent != null
          && parent.op.equals(parent.table)
          && isPrivate(routine.holder.op)) {
        routine.hasUnknownCallers = false;
        hasPrivate = true;
      }
    }
    for (Site site : sites) {
      connect(site, requireNonNull(routines.get(site.callee())));
    }
    if (hasPrivate) {
      findOtherReferences(routines);
    }
  }

  private void connect(Site site, Routine callee) {
    Node call = site.node();
    callee.calls.add(call);
    graph.pass(
        graph.addWay(call, callee.entry(), Way.Kind.CALL_OR_RETURN), site.call().callArguments());
    Way back = graph.addWay(callee.exit(), call.end, Way.Kind.CALL_OR_RETURN);
    back.call = call;
    back.statesValues = true;
    for (int i = 0; i < call.end.receives.length; i++) {
      Link link = Link.connect(back, callee.exit().receives[i], call.end.receives[i]);
      back.links = Vertex.added(back.links, link);
    }
  }

  /** Any mention of a function, other than as the callee of a followed call, may lead to a call. */
  private void findOtherReferences(Map<Operation, Routine> routines) {
    SymbolReferences references = new SymbolReferences();
    List<Operation> named = new ArrayList<>();
    Consumer<Operation> collector = named::add;
    int nextSite = 0;
    for (Vertex vertex : graph.vertices) {
      if (!(vertex instanceof Node node) || node.op == null) {
        continue;
      }
      Operation table = node.holder == null ? null : node.holder.table;
      if (table != null || node.op.hasTrait(HoldsSymbols.class)) {
        references.forEachTarget(node.op, table != null ? table : node.op, collector);
      }
      if (nextSite < sites.size() && sites.get(nextSite).node().equals(node)) {
        named.remove(sites.get(nextSite++).callee());
      }
      for (Operation symbol : named) {
        Routine routine = routines.get(symbol);
        if (routine != null) {
          routine.hasUnknownCallers = true;
        }
      }
      named.clear();
    }
  }
}
