package dev.irdl.internal.text.read;

import dev.irdl.attribute.Attribute;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.internal.attribute.Contents;
import dev.irdl.internal.text.Lexer;
import dev.irdl.syntax.TokenKind;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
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
  private final Map<String, Alias> aliases = new HashMap<>();
  private long addedBytes;

  /** The names that unregistered bodies held while they were not those of aliases. */
  private final Set<String> unknownInBodies = new HashSet<>();

  /** The aliases as an earlier reading of the same text found them. */
  private Map<String, Alias> foreseen = Map.of();

  private final Set<String> beingDefined = new HashSet<>();

  /** How often any alias has been used. */
  int uses;

  private int deepest;
  private boolean defining;

  AliasDefinitions(AttributeReader attributes) {
    this.lexer = attributes.lexer;
    this.attributes = attributes;
  }

  /** Reads {@code #name = attribute} or {@code !name = type}. */
  void define() {
    int position = lexer.start();
    boolean isType = lexer.kind() == TokenKind.TYPE_NAME;
    String name = lexer.text(lexer.start(), lexer.end());
    if (name.contains(".")) {
      throw lexer.error(
          "an alias cannot have a '.' in its name, since such names belong to dialects");
    }
    Alias known = aliases.get(name);
    if (known != null && known.start() == position) {
      lexer.moveTo(known.end());
      return;
    }
    if (known != null) {
      throw lexer.error("the alias " + name + " is defined twice");
    }
    lexer.advance();
    lexer.expect('=');
    addedBytes = 0;
    deepest = 0;
    defining = true;
    beingDefined.add(name);
    Attribute value = isType ? attributes.type() : attributes.attribute();
    beingDefined.remove(name);
    defining = false;
    long mostBytes =
        Math.min(MOST_EXPANDED_BYTES + lexer.limit(), attributes.limits.printedBytes());
    if (addedBytes > mostBytes) {
      throw lexer.error(
          position,
          name + " stands for more than " + mostBytes + " bytes of text, which is the limit");
    }
    // What is printed as an alias again stays short, however much it holds.
    boolean staysShort = Contents.aliasOf(value) != null;
    aliases.put(
        name,
        new Alias(
            value,
            staysShort ? 0 : addedBytes + lexer.previousEnd() - position,
            Math.max(deepest, 1),
            position,
            lexer.start()));
  }

  /** Returns whether an unregistered body named an alias before its definition. */
  boolean anyNamedEarly() {
    return !Collections.disjoint(aliases.keySet(), unknownInBodies);
  }

  /** Lets aliases be used before their definitions, which an earlier reading has found. */
  void foresee(AliasDefinitions earlier) {
    foreseen = earlier.aliases;
  }

  private @Nullable Alias lookUp(String name, int position) {
    Alias alias = aliases.get(name);
    Alias later = alias == null ? foreseen.get(name) : null;
    if (later == null) {
      return alias;
    }
    if (beingDefined.contains(name)) {
      throw lexer.error(position, "the alias " + name + " is defined in terms of itself");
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
    return aliases.get(name);
  }

  boolean isDefining() {
    return defining;
  }

  @Nullable Attribute find(String name) {
    Alias alias = aliases.get(name);
    return alias == null ? null : alias.value();
  }

  /** Reads the name of an alias, and returns what it stands for. */
  Attribute use() {
    String name = lexer.text(lexer.start(), lexer.end());
    Alias alias = lookUp(name, lexer.start());
    if (alias == null) {
      throw lexer.error(
          "the alias "
              + name
              + " has not been defined"
              + Spelling.suggestion(name, aliases.keySet()));
    }
    charge(alias, lexer.start());
    lexer.advance();
    return alias.value();
  }

  /** Returns what the name in a range stands for, if it is that of an alias. */
  @Nullable Attribute useIfDefined(int from, int to) {
    String name = lexer.text(from, to);
    Alias alias = lookUp(name, from);
    if (alias == null) {
      unknownInBodies.add(name);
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
