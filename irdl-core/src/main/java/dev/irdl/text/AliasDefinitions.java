package dev.irdl.text;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Contents;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.syntax.TokenKind;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The aliases that a file has defined. A few lines of aliases can stand for enormous or very deep
 * text, so each remembers how large and how deep it is when it is spelled out.
 */
final class AliasDefinitions {
  /** Anything longer could not be put in a message or a Java string in reasonable time. */
  private static final long MOST_EXPANDED_BYTES = 1 << 26;

  private record Alias(Attribute value, long addedBytes, int depth) {}

  private final TokenReader in;
  private final Map<String, Alias> aliases = new HashMap<>();
  private long addedBytes;

  /** How often any alias has been used. */
  int uses;

  private int deepest;
  private boolean defining;

  AliasDefinitions(TokenReader in) {
    this.in = in;
  }

  /** Reads {@code #name = attribute} or {@code !name = type}. */
  void define() {
    int position = in.start;
    boolean isType = in.kind == TokenKind.TYPE_NAME;
    String name = in.text(in.start, in.end);
    if (name.contains(".")) {
      throw in.error("an alias cannot have a '.' in its name, since such names belong to dialects");
    }
    if (aliases.containsKey(name)) {
      throw in.error("the alias " + name + " is defined twice");
    }
    in.advance();
    in.expect('=');
    addedBytes = 0;
    deepest = 0;
    defining = true;
    Attribute value = isType ? in.type() : in.attribute();
    defining = false;
    long mostBytes = Math.min(MOST_EXPANDED_BYTES + in.limit, in.limits.printedBytes());
    if (addedBytes > mostBytes) {
      throw in.error(
          position,
          name + " stands for more than " + mostBytes + " bytes of text, which is the limit");
    }
    // What is printed as an alias again stays short, however much it holds.
    boolean staysShort = Contents.aliasOf(value) != null;
    aliases.put(
        name,
        new Alias(
            value, staysShort ? 0 : addedBytes + in.previousEnd - position, Math.max(deepest, 1)));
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
    String name = in.text(in.start, in.end);
    Alias alias = aliases.get(name);
    if (alias == null) {
      throw in.error(
          "the alias "
              + name
              + " has not been defined"
              + Spelling.suggestion(name, aliases.keySet()));
    }
    charge(alias, in.start);
    in.advance();
    return alias.value();
  }

  /** Returns what the name in a range stands for, if it is that of an alias. */
  @Nullable Attribute useIfDefined(int from, int to) {
    Alias alias = aliases.isEmpty() ? null : aliases.get(in.text(from, to));
    if (alias == null) {
      return null;
    }
    charge(alias, from);
    return alias.value();
  }

  private void charge(Alias alias, int position) {
    uses++;
    int depth = in.nesting.depth() + alias.depth() - 1;
    if (depth > in.limits.nesting()) {
      throw in.tooDeep(position);
    }
    deepest = Math.max(deepest, depth);
    addedBytes += alias.addedBytes();
  }
}
