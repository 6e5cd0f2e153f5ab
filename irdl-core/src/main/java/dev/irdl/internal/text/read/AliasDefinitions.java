package dev.irdl.internal.text.read;

import dev.irdl.attribute.Attribute;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.internal.attribute.Contents;
import dev.irdl.internal.text.Lexer;
import dev.irdl.syntax.TokenKind;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The aliases that a file has defined. A few lines of aliases can stand for enormous or very deep
 * text, so each remembers how large and how deep it is when it is spelled out.
 */
final class AliasDefinitions {
  /** Anything longer could not be put in a message or a Java string in reasonable time. */
  private static final long MOST_EXPANDED_BYTES = 1 << 26;

  private record Alias(Attribute value, long addedBytes, int depth, int start, int end) {}

  private final Lexer lexer;
  private final AttributeReader attributes;
  private final SliceMap<Alias> aliases;
  private long addedBytes;

  /** Where unregistered bodies held names that were not those of aliases, and where each ends. */
  private final Map<Integer, Integer> unknownInBodies = new HashMap<>();

  /** The aliases as an earlier reading of the same text found them. */
  private @Nullable SliceMap<Alias> foreseen;

  /** Where the definitions start that are being read ahead of their turn. */
  private final Set<Integer> beingDefined = new HashSet<>();

  /** How often any alias has been used. */
  int uses;

  private int deepest;
  private boolean defining;

  AliasDefinitions(AttributeReader attributes) {
    this.lexer = attributes.lexer;
    this.attributes = attributes;
    this.aliases = new SliceMap<>(lexer.bytes());
  }

  /** Reads {@code #name = attribute} or {@code !name = type}. */
  void define() {
    int position = lexer.start();
    boolean isType = lexer.kind() == TokenKind.TYPE_NAME;
    int nameEnd = lexer.end();
    if (lexer.hasDot()) {
      throw lexer.error(
          "an alias cannot have a '.' in its name, since such names belong to dialects");
    }
    Alias known = aliases.get(position, nameEnd);
    if (known != null && known.start() == position) {
      lexer.moveTo(known.end());
      return;
    }
    if (known != null) {
      throw lexer.error("the alias " + lexer.text(position, nameEnd) + " is defined twice");
    }
    lexer.advance();
    lexer.expect('=');
    addedBytes = 0;
    deepest = 0;
    defining = true;

    Attribute value = isType ? attributes.type() : attributes.wholeAttribute();

    defining = false;
    long mostBytes =
        Math.min(MOST_EXPANDED_BYTES + lexer.limit(), attributes.limits.printedBytes());
    if (addedBytes > mostBytes) {
      throw lexer.error(
          position,
          lexer.text(position, nameEnd)
              + " stands for more than "
              + mostBytes
              + " bytes of text, which is the limit");
    }
    // What is printed as an alias again stays short, however much it holds.
    boolean staysShort = Contents.aliasOf(value) != null;
    aliases.put(
        position,
        nameEnd,
        new Alias(
            value,
            staysShort ? 0 : addedBytes + lexer.previousEnd() - position,
            Math.max(deepest, 1),
            position,
            lexer.start()));
  }

  /** Returns whether an unregistered body named an alias before its definition. */
  boolean anyNamedEarly() {
    for (Map.Entry<Integer, Integer> name : unknownInBodies.entrySet()) {
      if (aliases.get(name.getKey(), name.getValue()) != null) {
        return true;
      }
    }
    return false;
  }

  /** Lets aliases be used before their definitions, which an earlier reading has found. */
  void foresee(AliasDefinitions earlier) {
    foreseen = earlier.aliases;
  }

  private @Nullable Alias lookUp(int from, int to) {
    Alias alias = aliases.get(from, to);
    Alias later = alias == null && foreseen != null ? foreseen.get(from, to) : null;
    if (later == null) {
      return alias;
    }
    if (!beingDefined.add(later.start())) {
      throw lexer.error(
          from, "the alias " + lexer.text(from, to) + " is defined in terms of itself");
    }
    int resume = lexer.start();
    long outerBytes = addedBytes;
    int outerDeepest = deepest;
    boolean outerDefining = defining;
    lexer.moveTo(later.start());
    define();
    lexer.moveTo(resume);
    addedBytes = outerBytes;
    deepest = outerDeepest;
    defining = outerDefining;
    return aliases.get(from, to);
  }

  boolean isDefining() {
    return defining;
  }

  @Nullable Attribute find(int from, int to) {
    Alias alias = aliases.get(from, to);
    return alias == null ? null : alias.value();
  }

  /** Reads the name of an alias, and returns what it stands for. */
  Attribute use() {
    Alias alias = lookUp(lexer.start(), lexer.end());
    if (alias == null) {
      String name = lexer.text(lexer.start(), lexer.end());
      List<String> names =
          IntStream.rangeClosed(1, aliases.size())
              .map(aliases::keyStartOf)
              .mapToObj(start -> lexer.text(start, lexer.endOfName(start + 1)))
              .toList();
      throw lexer.error(
          "the alias " + name + " has not been defined" + Spelling.suggestion(name, names));
    }
    charge(alias, lexer.start());
    lexer.advance();
    return alias.value();
  }

  /** Returns what the name in a range stands for, if it is that of an alias. */
  @Nullable Attribute useIfDefined(int from, int to) {
    Alias alias = lookUp(from, to);
    if (alias == null) {
      unknownInBodies.put(from, to);
      return null;
    }
    charge(alias, from);
    return alias.value();
  }

  private void charge(Alias alias, int position) {
    uses++;
    int depth = attributes.depth.level() + alias.depth() - 1;
    attributes.depth.require(depth, position);
    deepest = Math.max(deepest, depth);
    addedBytes += alias.addedBytes();
  }
}
