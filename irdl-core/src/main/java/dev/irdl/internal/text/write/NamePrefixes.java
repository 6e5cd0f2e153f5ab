package dev.irdl.internal.text.write;

import dev.irdl.internal.text.Ascii;
import java.util.HashMap;
import java.util.Map;

/** Makes the stems of suggested names, and notes which could be confused with a numbered name. */
final class NamePrefixes {
  private static final int MOST_DIGITS = 9;

  private final Map<String, NamePrefix> byName = new HashMap<>();
  private boolean anyLooksNumbered;

  /** Returns the stem of a name that is not empty. */
  NamePrefix of(String hint) {
    NamePrefix stem = byName.get(hint);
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

  private NamePrefix exactly(String name) {
    NamePrefix stem = byName.get(name);
    if (stem == null) {
      stem = new NamePrefix(name, true);
      byName.put(name, stem);
    }
    return stem;
  }

  private void findBase(NamePrefix stem) {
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
    if (start.equals(NamePrefix.ARGUMENT.name) || start.endsWith("_")) {
      stem.base = start.endsWith("_") ? exactly(name.substring(0, first - 1)) : NamePrefix.ARGUMENT;
      stem.number = Integer.parseInt(name.substring(first));
      anyLooksNumbered = true;
    }
  }

  /** Returns whether a stem with a number would spell a name that is taken. */
  boolean isTaken(NamePrefix base, int number) {
    if (!anyLooksNumbered) {
      return false;
    }
    NamePrefix same =
        byName.get(base.name + (base.equals(NamePrefix.ARGUMENT) ? "" : "_") + number);
    return same != null && same.isTaken;
  }
}
