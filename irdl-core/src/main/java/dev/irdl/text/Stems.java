package dev.irdl.text;

import java.util.HashMap;
import java.util.Map;

/** Makes the stems of suggested names, and notes which could be confused with a numbered name. */
final class Stems {
  private static final int MOST_DIGITS = 9;

  private final Map<String, Stem> byName = new HashMap<>();
  private boolean anyLooksNumbered;

  /** Returns the stem of a name that is not empty. */
  Stem of(String hint) {
    Stem stem = byName.get(hint);
    if (stem == null) {
      stem = exactly(Ascii.sanitize(hint));
      byName.put(hint, stem);
    }
    if (!stem.isExamined) {
      stem.isExamined = true;
      findBase(stem);
    }
    return stem;
  }

  private Stem exactly(String name) {
    Stem stem = byName.get(name);
    if (stem == null) {
      stem = new Stem(name, true);
      byName.put(name, stem);
    }
    return stem;
  }

  private void findBase(Stem stem) {
    String name = stem.name;
    int first = name.length();
    while (first > 0 && Ascii.isDigit(name.charAt(first - 1))) {
      first--;
    }
    int digits = name.length() - first;

    if (digits == 0 || digits > MOST_DIGITS || (digits > 1 && name.charAt(first) == '0')) {
      return;
    }
    String start = name.substring(0, first);
    if (start.equals(Stem.ARGUMENT.name) || start.endsWith("_")) {
      stem.base = start.endsWith("_") ? exactly(name.substring(0, first - 1)) : Stem.ARGUMENT;
      stem.number = Integer.parseInt(name.substring(first));
      anyLooksNumbered = true;
    }
  }

  /** Returns whether a stem with a number would spell a name that is taken. */
  boolean isTaken(Stem base, int number) {
    if (!anyLooksNumbered) {
      return false;
    }
    Stem same = byName.get(base.name + (base.equals(Stem.ARGUMENT) ? "" : "_") + number);
    return same != null && same.isTaken;
  }
}
