package dev.irdl.opt.internal;

import dev.irdl.passes.pipeline.PassRegistry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Rewrites LLVM's spellings of flags as {@code --name=value}. So a value is never taken for a flag,
 * nor a file for the value of the flag before it.
 */
final class Arguments {
  static final String ON = "true";
  static final String OFF = "false";

  private Arguments() {}

  static String[] normalised(List<String> arguments, PassRegistry passes) {
    Map<String, Flag> flags = new HashMap<>(Map.of("--h", Flag.HELP, "--p", Flag.PASS_PIPELINE));
    for (Flag flag : Flag.values()) {
      flags.put(flag.spelling(), flag);
    }
    List<String> spelt = new ArrayList<>();
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      if (word.equals("--")) {
        spelt.add(word);
        rest.forEachRemaining(spelt::add);
      } else if (word.length() > 1 && word.startsWith("-")) {
        spelt.add(flag(word.startsWith("--") ? word : "-" + word, rest, flags, passes));
      } else {
        spelt.add(word);
      }
    }
    return spelt.toArray(new String[0]);
  }

  private static String flag(
      String word, Iterator<String> rest, Map<String, Flag> flags, PassRegistry passes) {
    int equals = word.indexOf('=');
    String name = equals < 0 ? word : word.substring(0, equals);
    String value = equals < 0 ? "" : word.substring(equals + 1);
    if (passes.find(name.substring(2)).isPresent()) {
      return name + "=" + (value.isEmpty() ? " " : value);
    }
    Flag flag = flags.get(name);
    if (flag == null && !name.equals("-" + Flags.OUTPUT)) {
      return word;
    }
    String spelling = flag == null ? Flags.OUTPUT : flag.spelling();
    if (flag == null || flag.needsValue()) {
      if (equals < 0 && !rest.hasNext()) {
        throw new UsageException("'" + spelling + "' needs a value");
      }
      return spelling + "=" + (equals < 0 ? rest.next() : value);
    }
    if (flag.label == null && truthOf(value).isEmpty()) {
      throw new UsageException(spelling + " takes true, false, 1 or 0, not '" + value + "'");
    }
    return spelling + "=" + truthOf(value).orElse(value);
  }

  private static Optional<String> truthOf(String value) {
    if (value.isEmpty() || value.equals("1") || value.equalsIgnoreCase(ON)) {
      return Optional.of(ON);
    }
    return value.equals("0") || value.equalsIgnoreCase(OFF) ? Optional.of(OFF) : Optional.empty();
  }
}
