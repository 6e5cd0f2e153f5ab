package dev.irdl.text;

import static java.util.Objects.requireNonNull;

import dev.irdl.assembly.NamesResults;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.trait.IsolatedFromAbove;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Names values and blocks as MLIR does. A region's own values are numbered first, and each region
 * inside it goes on from there. In generic form no number is used twice, and later regions are
 * numbered first.
 */
final class ValueNames {
  private static final String ARGUMENT = "arg";

  /** The counters and the names in use at the end of one region. */
  static final class Scope {
    private final @Nullable Scope outer;
    private @Nullable Set<String> used;
    private int nextValue;
    private int nextArgument;
    private int nextSuffix;

    private Scope(@Nullable Scope parent) {
      // Scopes with no names of their own are passed over, so that lookups in deep IR stay short.
      outer = parent == null || parent.used != null ? parent : parent.outer;
      if (parent != null) {
        nextValue = parent.nextValue;
        nextArgument = parent.nextArgument;
        nextSuffix = parent.nextSuffix;
      }
    }

    private boolean isTaken(String name) {
      for (Scope scope = this; scope != null; scope = scope.outer) {
        if (scope.used != null && scope.used.contains(name)) {
          return true;
        }
      }
      return false;
    }
  }

  final ValueTable table = new ValueTable();
  private final IdentityHashMap<Block, Integer> blockNumbers = new IdentityHashMap<>();

  /** In generic form, the numbers with which each region starts. */
  private final IdentityHashMap<Region, Start> starts = new IdentityHashMap<>();

  private record Start(int value, int argument) {}

  private final PrintOptions options;
  private boolean hasArgumentLikeName;

  ValueNames(PrintOptions options) {
    this.options = options;
  }

  /** Names what an op can see from outside, and returns the scope that it lies in. */
  Scope start(Operation op) {
    Deque<Operation> ancestors = new ArrayDeque<>();
    for (Operation at = op;
        at != null;
        at =
            options.localScope() && at.hasTrait(IsolatedFromAbove.class)
                ? null
                : at.getParentOp()) {
      ancestors.push(at);
    }
    Operation top = ancestors.pop();
    Block loose = top.getParentRegion() == null ? top.getBlock() : null;
    Scope scope = new Scope(null);
    if (loose != null) {
      nameBlock(loose, true, scope);
    } else {
      nameResults(top, new Scope(null));
    }
    if (options.generic()) {
      numberRegions(loose != null ? loose.getOperations() : List.of(top), scope);
    }
    for (Operation inner : ancestors) {
      scope = open(requireNonNull(inner.getParentRegion()), scope);
    }
    return scope;
  }

  /** Names the arguments and results of a block that is in no op, and returns its scope. */
  Scope startLoose(Block block) {
    Scope scope = new Scope(null);
    Region region = block.getRegion();
    List<Block> blocks = region == null ? List.of(block) : region.getBlocks();
    for (Block each : blocks) {
      blockNumbers.put(each, blockNumbers.size());
      nameBlock(each, each.equals(blocks.get(0)), scope);
    }
    if (options.generic()) {
      numberRegions(blocks.stream().flatMap(each -> each.getOperations().stream()).toList(), scope);
    }
    return scope;
  }

  private void numberRegions(List<Operation> tops, Scope scope) {
    Deque<Region> pending = new ArrayDeque<>();
    for (Operation top : tops) {
      pushRegions(top, pending);
    }
    int value = scope.nextValue;
    int argument = scope.nextArgument;
    while (!pending.isEmpty()) {
      Region region = pending.pop();
      starts.put(region, new Start(value, argument));
      for (Block block = region.getFirst(); block != null; block = block.getNext()) {
        argument += block.isEntry() ? block.getArgumentCount() : 0;
        value += (block.isEntry() ? 0 : block.getArgumentCount()) + countGroups(block, pending);
      }
    }
  }

  /** Returns how many of a block's ops have results, and adds their regions to those pending. */
  private static int countGroups(Block block, Deque<Region> pending) {
    int count = 0;
    for (Operation op = block.getFirst(); op != null; op = op.getNext()) {
      count += Math.min(op.getResultCount(), 1);
      pushRegions(op, pending);
    }
    return count;
  }

  private static void pushRegions(Operation op, Deque<Region> pending) {
    for (int i = 0; i < op.getRegionCount(); i++) {
      pending.push(op.getRegion(i));
    }
  }

  /** Names the values of a region that lies in a scope, and returns its own scope. */
  Scope open(Region region, Scope parent) {
    Scope scope = new Scope(parent);
    Start start = options.generic() ? starts.get(region) : null;
    if (start != null) {
      scope.nextValue = start.value();
      // A given name such as "arg1" makes the regions around this one skip numbers.
      scope.nextArgument = Math.max(start.argument(), parent.nextArgument);
    }
    nameRegion(region, scope);
    return scope;
  }

  void forgetBlocks(Region region) {
    for (Block block = region.getBlockCount() > 1 ? region.getFirst() : null;
        block != null;
        block = block.getNext()) {
      blockNumbers.remove(block);
    }
  }

  /** Returns the number in a block's name, or -1 if it is in no open region. */
  int numberOf(Block block) {
    return block.isEntry() ? 0 : blockNumbers.getOrDefault(block, -1);
  }

  private void nameRegion(Region region, Scope scope) {
    int number = 0;
    for (Block block = region.getFirst(); block != null; block = block.getNext(), number++) {
      if (number > 0) {
        blockNumbers.put(block, number);
      }
      nameBlock(block, number == 0, scope);
    }
  }

  private void nameBlock(Block block, boolean isEntry, Scope scope) {
    for (int i = 0; i < block.getArgumentCount(); i++) {
      Value argument = block.getArgument(i);
      String given = givenName(argument);
      if (!given.isEmpty()) {
        table.put(argument, unique(given, scope), -1, ValueTable.ALONE);
      } else if (!isEntry) {
        table.put(argument, "", scope.nextValue++, ValueTable.ALONE);
      } else {
        while (hasArgumentLikeName && scope.isTaken(ARGUMENT + scope.nextArgument)) {
          scope.nextArgument++;
        }
        table.put(argument, ARGUMENT, scope.nextArgument++, ValueTable.ALONE);
      }
    }
    for (Operation op = block.getFirst(); op != null; op = op.getNext()) {
      nameResults(op, scope);
    }
  }

  private String givenName(Value value) {
    return options.valueNames() ? value.getName().orElse("") : "";
  }

  private String hint(Operation op, int index) {
    String given = givenName(op.getResult(index));
    if (!given.isEmpty() || options.generic() || !(op instanceof NamesResults named)) {
      return given;
    }
    try {
      return named.resultName(index);
    } catch (RuntimeException invalid) {
      return ""; // Only the op being printed has been verified, and this may be one around it.
    }
  }

  /** Names results in groups: each that has a hint starts one, and the first always does. */
  private void nameResults(Operation op, Scope scope) {
    int count = op.getResultCount();
    String hint = count == 0 ? "" : hint(op, 0);
    for (int first = 0; first < count; ) {
      String stem = hint.isEmpty() ? "" : unique(hint, scope);
      int number = hint.isEmpty() ? scope.nextValue++ : -1;
      int end = first + 1;
      for (; end < count; end++) {
        hint = hint(op, end);
        if (!hint.isEmpty()) {
          break;
        }
      }
      for (int i = first; i < end; i++) {
        table.put(op.getResult(i), stem, number, end - first == 1 ? ValueTable.ALONE : i - first);
      }
      first = end;
    }
  }

  private String unique(String hint, Scope scope) {
    String stem = Ascii.sanitize(hint);
    String name = stem;
    boolean likeArgument = stem.startsWith(ARGUMENT) && stem.matches("arg(0|[1-9][0-9]{0,8})");
    hasArgumentLikeName |= likeArgument;
    boolean taken =
        likeArgument && Integer.parseInt(stem.substring(ARGUMENT.length())) < scope.nextArgument;
    for (; taken || scope.isTaken(name); taken = false) {
      name = stem + "_" + scope.nextSuffix++;
    }
    if (scope.used == null) {
      scope.used = new HashSet<>();
    }
    scope.used.add(name);
    return name;
  }
}
