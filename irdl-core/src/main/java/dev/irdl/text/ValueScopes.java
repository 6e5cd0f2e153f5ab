package dev.irdl.text;

import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.Type;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OpResult;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Value;
import dev.irdl.syntax.TokenKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The values that names stand for while regions are open, and the uses that precede their
 * definitions.
 */
final class ValueScopes {
  /** A use of a name. Instances are reused, since there is one for every operand in the file. */
  static final class Ref implements OperandRef {
    int start;
    int end;
    int number;

    @Override
    public int position() {
      return start;
    }
  }

  private record Forward(Value placeholder, int position) {}

  private static final OpDefinition PLACEHOLDER =
      OpDefinition.unregistered("irdl.forward_reference");

  private final TokenReader in;
  private final boolean keepNames;
  private final SliceMap<Value> defined;

  /** For each entry of {@link #defined}, how many results its name stands for. */
  private int[] groupSizes = new int[64];

  private final Map<String, Map<Integer, Forward>> forwards = new HashMap<>();
  private final List<Ref> refs = new ArrayList<>();
  private int refsInUse;

  ValueScopes(TokenReader in, boolean keepNames) {
    this.in = in;
    this.keepNames = keepNames;
    this.defined = new SliceMap<>(in.bytes);
  }

  /** Reads a name with no number. */
  Ref readName() {
    in.require(TokenKind.VALUE, "a value such as %x");
    if (refsInUse == refs.size()) {
      refs.add(new Ref());
    }
    Ref ref = refs.get(refsInUse++);
    ref.start = in.start;
    ref.end = in.end;
    ref.number = 0;
    in.advance();
    return ref;
  }

  int refsInUse() {
    return refsInUse;
  }

  Ref ref(int index) {
    return refs.get(index);
  }

  void releaseRefs(int stillInUse) {
    refsInUse = stillInUse;
  }

  int openScope() {
    return defined.size();
  }

  void closeScope(int mark) {
    defined.truncate(mark);
  }

  private String nameOf(Ref ref) {
    return in.text(ref.start, ref.end);
  }

  /** Returns the value of a reference that has been resolved, or null if it is not defined yet. */
  @Nullable Value find(Ref ref) {
    Value first = defined.get(ref.start, ref.end);
    return first == null ? null : memberOf(first, ref.number);
  }

  Value resolve(Ref ref, Type type) {
    int entry = defined.find(ref.start, ref.end);
    Value value = defined.valueOf(entry);
    return value != null && ref.number == 0 && value.getType().equals(type)
        ? value
        : resolveRare(ref, type, entry);
  }

  private Value resolveRare(Ref ref, Type type, int entry) {
    Value value = defined.valueOf(entry);
    int first;
    if (value == null) {
      Forward forward =
          forwards
              .computeIfAbsent(nameOf(ref), name -> new TreeMap<>())
              .computeIfAbsent(
                  ref.number,
                  number ->
                      new Forward(
                          OperationState.of(PLACEHOLDER)
                              .resultTypes(List.of(type))
                              .create()
                              .getResult(0),
                          ref.start));
      value = forward.placeholder();
      first = forward.position();
    } else {
      value = memberOf(value, groupSizes[entry], ref.number, ref.start, nameOf(ref));
      first = defined.keyStartOf(entry);
    }
    if (!value.getType().equals(type)) {
      throw mismatch(nameOf(ref), ref.start, type, first, value.getType());
    }
    return value;
  }

  private DiagnosticException mismatch(String name, int use, Type usedAs, int other, Type actual) {
    return in.error(use, name + " is used here as " + usedAs + ", but has the type " + actual)
        .withNote(in.locationOf(other), "it has that type here");
  }

  private Value memberOf(Value first, int groupSize, int number, int position, String name) {
    if (number >= groupSize) {
      throw in.error(
          position,
          name
              + " stands for "
              + groupSize
              + (groupSize == 1 ? " value" : " values")
              + ", so there is no #"
              + number);
    }
    return memberOf(first, number);
  }

  private static Value memberOf(Value first, int number) {
    return first instanceof OpResult result
        ? result.getDefiningOp().getResult(result.getIndex() + number)
        : first;
  }

  /** Gives a name to a block argument, or to some results of an op starting with this one. */
  void define(Ref ref, Value first, int groupSize) {
    int earlier = defined.find(ref.start, ref.end);
    if (earlier != 0) {
      throw in.error(ref.start, nameOf(ref) + " is defined twice")
          .withNote(in.locationOf(defined.keyStartOf(earlier)), "it was first defined here");
    }
    int entry = defined.put(ref.start, ref.end, first);
    if (entry == groupSizes.length) {
      groupSizes = Arrays.copyOf(groupSizes, 2 * entry);
    }
    groupSizes[entry] = groupSize;
    if (keepNames && !Ascii.isDigit(in.bytes[ref.start + 1])) {
      first.setName(in.text(ref.start + 1, ref.end));
    }
    if (!forwards.isEmpty()) {
      resolveForwards(ref, first, groupSize);
    }
  }

  private void resolveForwards(Ref ref, Value first, int groupSize) {
    Map<Integer, Forward> waiting = forwards.remove(nameOf(ref));
    if (waiting == null) {
      return;
    }
    for (Map.Entry<Integer, Forward> use : waiting.entrySet()) {
      Forward forward = use.getValue();
      Value value = memberOf(first, groupSize, use.getKey(), forward.position(), nameOf(ref));
      if (!value.getType().equals(forward.placeholder().getType())) {
        throw mismatch(
            nameOf(ref),
            forward.position(),
            forward.placeholder().getType(),
            ref.start,
            value.getType());
      }
      forward.placeholder().replaceAllUsesWith(value);
    }
  }

  /** Fails at the first use of a name that was never defined. */
  void requireAllDefined() {
    String name = null;
    int first = Integer.MAX_VALUE;
    for (Map.Entry<String, Map<Integer, Forward>> entry : forwards.entrySet()) {
      for (Forward forward : entry.getValue().values()) {
        name = forward.position() < first ? entry.getKey() : name;
        first = Math.min(first, forward.position());
      }
    }
    if (name != null) {
      throw in.error(
          first,
          name + " is not defined, or is defined only in a region that does not hold this use");
    }
  }
}
