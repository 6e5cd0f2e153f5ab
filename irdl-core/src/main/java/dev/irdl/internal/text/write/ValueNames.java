package dev.irdl.internal.text.write;

import static dev.irdl.internal.text.write.ValueTable.NONE;
import static java.util.Objects.requireNonNull;

import dev.irdl.assembly.NamesArguments;
import dev.irdl.assembly.NamesResults;
import dev.irdl.internal.ir.IrAccess;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.trait.IsolatedFromAbove;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Names values and blocks as MLIR does. A region's own values are named first, and each region
 * inside it goes on from there. Only the regions around the op being written are open, and at most
 * one of that op's own, so the names form a stack.
 */
final class ValueNames {
  /** An open region, and the state to go back to when it closes. */
  private record Scope(
      Region region,
      @Nullable Scope outer,
      int tableSize,
      int nextValue,
      int nextArgument,
      int nextSuffix) {}

  private static final byte[] BLOCK = {'^', 'b', 'b'};

  private final ValueTable table = new ValueTable();
  private final NamePrefixes stems = new NamePrefixes();

  private final RegionNumbers genericNumbers = new RegionNumbers();

  private final Map<Value, byte[]> outOfScope = new HashMap<>();
  private final boolean generic;
  private final boolean localScope;
  private final boolean showsGivenNames;

  /** The stem that has each suffix below {@link #nextSuffix}. All stems share one counter. */
  private @Nullable NamePrefix[] suffixOwners = new NamePrefix[16];

  private @Nullable Scope scope;
  private int nextValue;
  private int nextArgument;
  private int nextSuffix;

  ValueNames(PrintOptions options) {
    this.generic = options.generic();
    this.localScope = options.localScope();
    this.showsGivenNames = options.valueNames();
  }

  /** Names what an op can see from outside. */
  void start(Operation op) {
    Deque<Operation> ancestors = new ArrayDeque<>();
    for (Operation at = op;
        at != null;
        at = localScope && at.hasTrait(IsolatedFromAbove.class) ? null : at.getParentOp()) {
      ancestors.push(at);
    }
    Operation top = ancestors.pop();
    Block loose = top.getParentOp() == null ? top.getBlock() : null;
    if (loose != null) {
      startLoose(loose);
    } else {
      nameResults(top);
      nextValue = 0;
      numberRegions(List.of(top));
    }
    for (Operation inner : ancestors) {
      open(requireNonNull(inner.getParentRegion()));
    }
  }

  /** Names the arguments and results of a block that is in no op, and of those beside it. */
  void startLoose(Block block) {
    Region region = block.getRegion();
    List<Operation> ops = new ArrayList<>();
    for (Block each : region == null ? List.of(block) : region.getBlocks()) {
      nameBlock(each, region == null || each.isEntry(), false);
      ops.addAll(each.getOperations());
    }
    numberRegions(ops);
  }

  private void numberRegions(List<Operation> tops) {
    if (generic) {
      genericNumbers.add(tops, new RegionNumbers.Start(nextValue, nextArgument));
    }
  }

  /**
   * Names the values of a region of the op being written, in place of those of its other regions.
   */
  void open(Region region) {
    if (scope == null || !scope.region().equals(region)) {
      close(region.getParentOp());
      // A given name such as "arg1" makes the regions around this one skip numbers.
      push(region, nextArgument);
    }
  }

  /** Forgets the values within an op. */
  void close(@Nullable Operation op) {
    if (scope != null && Objects.equals(scope.region().getParentOp(), op)) {
      pop();
    }
  }

  private void push(Region region, int leastArgument) {
    scope = new Scope(region, scope, table.size(), nextValue, nextArgument, nextSuffix);
    RegionNumbers.Start start = genericNumbers.of(region);
    if (start != null) {
      nextValue = start.value();
      nextArgument = Math.max(start.argument(), leastArgument);
    }
    Operation owner = generic ? null : region.getParentOp();
    boolean hasSuggestions = owner != null && OpStyle.of(owner).namesArguments;
    if (owner != null && hasSuggestions) {
      nameSuggested(owner.as(NamesArguments.class).orElseThrow(), region);
    }
    for (Block block = region.getFirst(); block != null; block = block.getNext()) {
      nameBlock(block, block.isEntry(), hasSuggestions);
    }
  }

  private void pop() {
    Scope closing = requireNonNull(scope);
    table.truncate(closing.tableSize());
    nextValue = closing.nextValue();
    nextArgument = closing.nextArgument();
    nextSuffix = closing.nextSuffix();
    scope = closing.outer();
  }

  /** Returns the number in a block's name, or -1 if it is in no region. */
  static int numberOf(Block block) {
    return block.getRegion() == null ? -1 : IrAccess.get().indexOf(block);
  }

  /** Returns the name of a result of the op being written. */
  ValueTable.Entry ofResult(Value result) {
    return requireNonNull(table.find(result));
  }

  /** Writes a value as the op being written refers to it. */
  void write(Value value, @Nullable Operation writing, Output out) {
    ValueTable.Entry entry = table.find(value);
    if (entry == null) {
      writeUnopened(value, writing, out);
      return;
    }
    entry.writeName(out);
    if (entry.place() != NONE) {
      out.write('#');
      out.writeNumber(entry.place());
    }
  }

  static void write(Block block, Output out) {
    int number = numberOf(block);
    if (number < 0) {
      out.write("^INVALIDBLOCK");
    } else {
      out.writeNumbered(BLOCK, number);
    }
  }

  /**
   * An op may write its regions' arguments ahead of them, and IR that is not valid may use any
   * value.
   */
  private void writeUnopened(Value value, @Nullable Operation writing, Output out) {
    Block block = value.isErased() ? null : value.getBlock();
    Region region = block == null ? null : block.getRegion();
    if (region != null && genericNumbers.of(region) != null) {
      if (!outOfScope.containsKey(value)) {
        nameOutOfScope(region);
      }
      out.write(requireNonNull(outOfScope.get(value)));
    } else if (region != null && writing != null && writing.equals(region.getParentOp())) {
      open(region);
      write(value, null, out);
    } else {
      out.write("<<UNKNOWN SSA VALUE>>");
    }
  }

  /** Names all of a region's values at once, since naming one costs as much. */
  private void nameOutOfScope(Region region) {
    push(region, 0);
    for (Block block : region) {
      List<Value> values = new ArrayList<>(block.getArguments());
      for (Operation op : block) {
        values.addAll(op.getResults());
      }
      for (Value value : values) {
        Output name = new Output(null, Long.MAX_VALUE);
        write(value, null, name);
        outOfScope.put(value, name.toBytes());
      }
    }
    pop();
  }

  /** As in MLIR, the suggested names of all blocks are taken before any other in the region. */
  private void nameSuggested(NamesArguments op, Region region) {
    for (Block block : region) {
      for (int i = 0; i < block.getArgumentCount(); i++) {
        Value argument = block.getArgument(i);
        String hint = givenStem(argument) == null ? suggestedName(op, block, i) : "";
        if (!hint.isEmpty()) {
          NamePrefix stem = stems.of(hint);
          table.put(argument, stem, take(stem), NONE);
        }
      }
    }
  }

  private static String suggestedName(NamesArguments op, Block block, int index) {
    try {
      return op.argumentName(block, index);
    } catch (RuntimeException invalid) {
      return ""; // The op may be one around that being printed, and so not verified.
    }
  }

  private void nameBlock(Block block, boolean isEntry, boolean hasSuggestions) {
    for (int i = 0, count = block.getArgumentCount(); i < count; i++) {
      Value argument = block.getArgument(i);
      if (hasSuggestions && table.find(argument) != null) {
        continue;
      }
      NamePrefix stem = givenStem(argument);
      if (stem == null) {
        stem = isEntry ? NamePrefix.ARGUMENT : NamePrefix.NUMBERED;
      }
      table.put(argument, stem, take(stem), NONE);
    }
    for (Operation op = block.getFirst(); op != null; op = op.getNext()) {
      nameResults(op);
    }
  }

  private void nameResults(Operation op) {
    int count = op.getResultCount();
    if (count == 1) {
      Value result = op.getResult(0);
      NamePrefix stem = stemOf(op, result, 0);
      table.put(result, stem, take(stem), NONE);
    } else if (count > 1) {
      nameGroups(op, count);
    }
  }

  /** Each result that has a name starts a group, and the first always does. */
  private void nameGroups(Operation op, int count) {
    for (int first = 0, end; first < count; first = end) {
      end = first + 1;
      while (end < count && stemOf(op, op.getResult(end), end).equals(NamePrefix.NUMBERED)) {
        end++;
      }
      NamePrefix stem = stemOf(op, op.getResult(first), first);
      int number = take(stem);
      for (int i = first; i < end; i++) {
        table.put(op.getResult(i), stem, number, end - first == 1 ? NONE : i - first);
      }
    }
  }

  private @Nullable NamePrefix givenStem(Value value) {
    String given = showsGivenNames ? value.getName().orElse("") : "";
    return given.isEmpty() ? null : stems.of(given);
  }

  private NamePrefix stemOf(Operation op, Value result, int index) {
    NamePrefix stem = showsGivenNames ? givenStem(result) : null;
    if (stem != null || generic || !OpStyle.of(op).namesResults) {
      return stem != null ? stem : NamePrefix.NUMBERED;
    }
    return suggestedStem(op.as(NamesResults.class).orElseThrow(), index);
  }

  private NamePrefix suggestedStem(NamesResults op, int index) {
    try {
      String hint = op.resultName(index);
      return hint.isEmpty() ? NamePrefix.NUMBERED : stems.of(hint);
    } catch (RuntimeException invalid) {
      // Only the op being printed has been verified, and this may be one around it.
      return NamePrefix.NUMBERED;
    }
  }

  /** Returns the number that makes a name of a stem unique, if it needs one. */
  private int take(NamePrefix stem) {
    if (stem == NamePrefix.NUMBERED) {
      return nextValue++;
    }
    if (stem == NamePrefix.ARGUMENT) {
      while (stems.isTaken(stem, nextArgument)) {
        nextArgument++;
      }
      return nextArgument++;
    }
    if (!stem.isTaken && (stem.base == null || !spellsNumberedName(stem))) {
      stem.isTaken = true;
      return NONE;
    }
    while (stems.isTaken(stem, nextSuffix)) {
      takeSuffix(null);
    }
    return takeSuffix(stem);
  }

  private boolean spellsNumberedName(NamePrefix stem) {
    return stem.base == NamePrefix.ARGUMENT
        ? stem.number < nextArgument
        : stem.number < nextSuffix && suffixOwners[stem.number] == stem.base;
  }

  private int takeSuffix(@Nullable NamePrefix owner) {
    if (nextSuffix == suffixOwners.length) {
      suffixOwners = Arrays.copyOf(suffixOwners, 2 * nextSuffix);
    }
    suffixOwners[nextSuffix] = owner;
    return nextSuffix++;
  }
}
