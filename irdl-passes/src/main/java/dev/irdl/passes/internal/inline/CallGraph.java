package dev.irdl.passes.internal.inline;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Walk;
import dev.irdl.passes.internal.symbol.SymbolReferences;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.trait.CallLike;
import dev.irdl.trait.FunctionLike;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The functions with bodies under one op, and the calls between those of the same symbol table. */
public final class CallGraph {
  /** A function. */
  public static final class Node {
    public final Operation op;
    public final FunctionLike function;
    final List<Node> callees = new ArrayList<>();

    /** How often any op names it, in a call or otherwise. */
    public int references;

    public boolean recursive;
    private int number;
    private int lowestReached;
    private int nextCallee;

    private Node(Operation op, FunctionLike function) {
      this.op = op;
      this.function = function;
    }
  }

  private final Map<Operation, Node> nodes = new LinkedHashMap<>();
  private final SymbolTables tables = new SymbolTables();
  private final List<Node> calleesFirst = new ArrayList<>();
  private int numbered;

  public CallGraph(Operation root) {
    for (Operation op : functionsIn(root)) {
      nodes.put(op, new Node(op, op.as(FunctionLike.class).orElseThrow()));
    }
    countReferences(root);
    for (Node caller : nodes.values()) {
      for (Operation call : callsIn(caller.function.body())) {
        calleeOf(call, caller).ifPresent(caller.callees::add);
      }
    }
    for (Node node : nodes.values()) {
      if (node.number == 0) {
        findCycles(node);
      }
    }
  }

  /** Returns the functions with bodies that lie in a table, or in the tables directly within it. */
  public static List<Operation> functionsIn(Operation root) {
    List<Operation> functions = new ArrayList<>();
    Operation op = root;
    while (op != null) {
      if (!op.equals(root) && isDefinedFunction(op)) {
        functions.add(op);
      }
      op =
          op.hasTrait(HoldsSymbols.class) && !isDefinedFunction(op)
              ? Walk.next(op, root)
              : Walk.skip(op, root);
    }
    return functions;
  }

  public static boolean isDefinedFunction(Operation op) {
    return op.as(FunctionLike.class).filter(function -> !function.body().isEmpty()).isPresent();
  }

  /** Returns the calls in a region, in order, but not those under an op that may scope names. */
  public static List<Operation> callsIn(Region region) {
    List<Operation> calls = new ArrayList<>();
    for (Block block : region) {
      for (Operation top : block) {
        Operation op = top;
        while (op != null) {
          if (op.as(CallLike.class).isPresent()) {
            calls.add(op);
          }
          op =
              op.getDefinition().mightHaveTrait(HoldsSymbols.class)
                  ? Walk.skip(op, top)
                  : Walk.next(op, top);
        }
      }
    }
    return calls;
  }

  /**
   * Returns the function that a call names, if it is the caller's sibling and so sees the same
   * names.
   */
  public Optional<Node> calleeOf(Operation call, Node caller) {
    SymbolRefAttr name = call.as(CallLike.class).orElseThrow().calledSymbol();
    return name.isFlat() && !caller.op.hasTrait(HoldsSymbols.class)
        ? tables
            .of(requireNonNull(caller.op.getParentOp()))
            .lookup(name.path().get(0))
            .map(nodes::get)
        : Optional.empty();
  }

  /** Returns the functions so that each comes after those that it calls, except within a cycle. */
  public List<Node> calleesFirst() {
    return calleesFirst;
  }

  private void countReferences(Operation root) {
    SymbolReferences references = new SymbolReferences();
    Map<Operation, Operation> tableWithin = new HashMap<>();
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      Operation table = op.equals(root) ? root : requireNonNull(tableWithin.get(op.getParentOp()));
      if (op.getRegionCount() > 0) {
        tableWithin.put(op, op.hasTrait(HoldsSymbols.class) ? op : table);
      }
      references.forEachTarget(op, table, this::countReference);
    }
  }

  private void countReference(Operation symbol) {
    Node node = nodes.get(symbol);
    if (node != null) {
      node.references++;
    }
  }

  /** Tarjan's algorithm for strongly connected components, with a stack of its own. */
  private void findCycles(Node start) {
    Deque<Node> path = new ArrayDeque<>(List.of(start));
    Deque<Node> unplaced = new ArrayDeque<>();
    while (!path.isEmpty()) {
      Node node = path.getFirst();
      if (node.number == 0) {
        node.number = ++numbered;
        node.lowestReached = node.number;
        unplaced.push(node);
      }
      if (node.nextCallee == node.callees.size()) {
        path.pop();
        if (node.lowestReached == node.number) {
          placeComponent(node, unplaced);
        }
      } else if (node.callees.get(node.nextCallee).number == 0) {
        path.push(node.callees.get(node.nextCallee));
      } else {
        Node callee = node.callees.get(node.nextCallee++);
        node.lowestReached = Math.min(node.lowestReached, callee.lowestReached);
      }
    }
  }

  private void placeComponent(Node first, Deque<Node> unplaced) {
    boolean isCycle = !unplaced.getFirst().equals(first) || first.callees.contains(first);
    Node member;
    do {
      member = unplaced.pop();
      member.recursive = isCycle;
      // A later call to it closes no cycle.
      member.lowestReached = Integer.MAX_VALUE;
      calleesFirst.add(member);
    } while (!member.equals(first));
  }
}
