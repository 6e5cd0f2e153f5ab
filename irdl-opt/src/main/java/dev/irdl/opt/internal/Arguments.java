package dev.irdl.opt.internal;

import dev.irdl.diagnostic.Spelling;
import dev.irdl.pass.Pass;
import dev.irdl.passes.pipeline.PassRegistry;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the words of a command line by LLVM's rules, which Java's libraries do not follow: a flag
 * has one dash or two, and takes the next word as its value only if it cannot do without one.
 */
final class Arguments {
  static final String ON = "true";
  static final String OFF = "false";
  static final String OUTPUT = "-o";

  /** A pass that was given as a flag, with the text of its options. */
  record PassFlag(Pass pass, String options) {}

  /** The values of each flag that was given, in order. */
  final Map<Flag, List<String>> values = new EnumMap<>(Flag.class);

  final List<PassFlag> passes = new ArrayList<>();
  @Nullable String input;
  @Nullable String output;

  private final Map<String, Flag> flags = new LinkedHashMap<>();
  private final PassRegistry registry;
  private final Iterator<String> rest;

  Arguments(List<String> words, PassRegistry registry) {
    this.registry = registry;
    for (Flag flag : Flag.values()) {
      flags.put(flag.spelling(), flag);
    }
    rest = words.iterator();
    boolean onlyFiles = false;
    while (rest.hasNext()) {
      String word = rest.next();
      if (onlyFiles || word.length() < 2 || !word.startsWith("-")) {
        readInput(word);
      } else if (word.equals("--")) {
        onlyFiles = true;
      } else {
        readFlag(word.startsWith("--") ? word : "-" + word);
      }
    }
  }

  private void readInput(String word) {
    if (input != null) {
      throw new UsageException("there can be only one input file, but '" + word + "' is a second");
    }
    input = word;
  }

  private void readFlag(String word) {
    int equals = word.indexOf('=');
    String name = equals < 0 ? word : word.substring(0, equals);
    String attached = equals < 0 ? null : word.substring(equals + 1);
    String value = attached == null ? "" : attached;
    Optional<Pass> pass = registry.find(name.substring(2));
    if (pass.isPresent()) {
      passes.add(new PassFlag(pass.get(), value));
    } else if (name.equals("-" + OUTPUT)) {
      output = requiredValue(OUTPUT, attached);
    } else {
      Flag flag = flagNamed(name);
      values
          .computeIfAbsent(flag, key -> new ArrayList<>())
          .add(
              flag.needsValue()
                  ? requiredValue(flag.spelling(), attached)
                  : switchValue(flag, value));
    }
  }

  private Flag flagNamed(String name) {
    Flag flag =
        switch (name) {
          case "--h" -> Flag.HELP;
          case "--p" -> Flag.PASS_PIPELINE;
          default -> flags.get(name);
        };
    if (flag == null) {
      List<String> known = new ArrayList<>(flags.keySet());
      registry.passes().forEach(pass -> known.add("--" + pass.name()));
      throw new UsageException(
          "there is no flag or pass '" + name + "'" + Spelling.suggestion(name, known));
    }
    return flag;
  }

  private String requiredValue(String spelling, @Nullable String attached) {
    if (attached == null && !rest.hasNext()) {
      throw new UsageException("'" + spelling + "' needs a value");
    }
    return attached == null ? rest.next() : attached;
  }

  /** Returns {@link #ON}, {@link #OFF}, or the other value that some switches may take. */
  private static String switchValue(Flag flag, String value) {
    if (value.isEmpty() || value.equals("1") || value.equalsIgnoreCase(ON)) {
      return ON;
    }
    if (value.equals("0") || value.equalsIgnoreCase(OFF)) {
      return OFF;
    }
    if (flag.label == null) {
      throw new UsageException(flag.spelling() + " takes true, false, 1 or 0, not '" + value + "'");
    }
    return value;
  }
}
