package dev.irdl.internal.text.read;

import dev.irdl.attribute.Type;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.internal.text.Ascii;
import dev.irdl.internal.text.Lexer;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OpResult;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Value;
import dev.irdl.syntax.TokenKind;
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

  private record Forward(Value placeholder, int position) {}

  private static final OpDefinition PLACEHOLDER =
      OpDefinition.unregistered("irdl.forward_reference");

  private final Lexer lexer;

  private final boolean keepNames;
  private final SliceMap<Value> defined;

  /** For each entry of {@link #defined}, how many results its name stands for. */
  private int[] groupSizes = new int[64];

  private final Map<String, Map<Integer, Forward>> forwards = new HashMap<>();
  private NameToken[] refs = {};
  private int refsInUse;

  ValueScopes(AttributeReader attributes, boolean keepNames) {
    this.lexer = attributes.lexer;

    this.keepNames = keepNames;
    this.defined = new SliceMap<>(lexer.bytes());
  }

  /** Reads a name with no number. */
  NameToken readName() {
    lexer.require(TokenKind.VALUE, "a value such as %x");
    if (refsInUse == refs.length) {
      addRefs();
    }
    NameToken ref = refs[refsInUse++];
    ref.start = lexer.start();
    ref.end = lexer.end();
    ref.digest = defined.digestOf(lexer.start() + 1, lexer.end());
    ref.number = 0;
    lexer.advance();
    return ref;
  }

  private void addRefs() {
    refs = Arrays.copyOf(refs, 2 * refsInUse + 8);
    for (int i = refsInUse; i < refs.length; i++) {
      refs[i] = new NameToken();
    }
  }

  int refsInUse() {
    return refsInUse;
  }

  NameToken ref(int index) {
    return refs[index];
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

  private int entryOf(NameToken ref) {
    return defined.find(ref.start + 1, ref.end, ref.digest);
  }

  private int positionOf(int entry) {
    return defined.keyStartOf(entry) - 1;
  }

  private String nameOf(NameToken ref) {
    return lexer.text(ref.start, ref.end);
  }

  /** Returns the value of a reference that has been resolved, or null if it is not defined yet. */
  @Nullable Value find(NameToken ref) {
    Value first = defined.valueOf(entryOf(ref));
    return first == null ? null : memberOf(first, ref.number);
  }

  Value resolve(NameToken ref, Type type) {
    int entry = entryOf(ref);
    Value value = defined.valueOf(entry);
    return value != null && ref.number == 0 && value.getType().equals(type)
        ? value
        : resolveRare(ref, type, entry);
  }

  private Value resolveRare(NameToken ref, Type type, int entry) {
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
      value = memberOf(value, groupSizes[entry], ref.number, ref.start, ref);
      first = positionOf(entry);
    }
    if (!value.getType().equals(type)) {
      throw mismatch(nameOf(ref), ref.start, type, first, value.getType());
    }
    return value;
  }

  private DiagnosticException mismatch(String name, int use, Type usedAs, int other, Type actual) {
    return lexer
        .error(use, name + " is used here as " + usedAs + ", but has the type " + actual)
        .withNote(lexer.locationOf(other), "it has that type here");
  }

  private Value memberOf(Value first, int groupSize, int number, int position, NameToken name) {
    if (number >= groupSize) {
      throw lexer.error(
          position,
          nameOf(name)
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
  void define(NameToken ref, Value first, int groupSize) {
    int earlier = entryOf(ref);
    if (earlier != 0) {
      throw lexer
          .error(ref.start, nameOf(ref) + " is defined twice")
          .withNote(lexer.locationOf(positionOf(earlier)), "it was first defined here");
    }
    int entry = defined.put(ref.start + 1, ref.end, ref.digest, first);
    if (entry == groupSizes.length) {
      groupSizes = Arrays.copyOf(groupSizes, 2 * entry);
    }
    groupSizes[entry] = groupSize;
    if (keepNames && !Ascii.isDigit(lexer.bytes()[ref.start + 1])) {
      first.setName(lexer.text(ref.start + 1, ref.end));
    }
    if (!forwards.isEmpty()) {
      resolveForwards(ref, first, groupSize);
    }
  }

  private void resolveForwards(NameToken ref, Value first, int groupSize) {
    Map<Integer, Forward> waiting = forwards.remove(nameOf(ref));
    if (waiting == null) {
      return;
    }
    for (Map.Entry<Integer, Forward> use : waiting.entrySet()) {
      Forward forward = use.getValue();
      Value value = memberOf(first, groupSize, use.getKey(), forward.position(), ref);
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
      throw lexer.error(
          first,
          name + " is not defined, or is defined only in a region that does not hold this use");
    }
  }
}
