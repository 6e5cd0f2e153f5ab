package dev.irdl.diagnostic;

import java.util.Collection;

/** Suggests what a misspelt name was meant to be. */
public final class Spelling {
  private Spelling() {}

  /**
   * Returns {@code "; did you mean 'name'?"} for the nearest name, or the empty string if none is
   * near.
   */
  public static String suggestion(String typed, Collection<String> names) {
    String best = null;
    int least = Math.min(Math.max(typed.length() / 3, 1), 3) + 1;
    for (String name : names) {
      int distance =
          Math.abs(name.length() - typed.length()) < least ? distance(typed, name) : least;
      if (distance < least) {
        best = name;
        least = distance;
      }
    }
    return best == null ? "" : "; did you mean '" + best + "'?";
  }

  /** Counts the characters that must be added, dropped, changed or swapped. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int changed = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        boolean swapped =
            i > 1
                && j > 1
                && a.charAt(i - 1) == b.charAt(j - 2)
                && a.charAt(i - 2) == b.charAt(j - 1);
        cost[i][j] =
            Math.min(
                swapped ? cost[i - 2][j - 2] + 1 : changed,
                Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
      }
    }
    return cost[a.length()][b.length()];
  }
}
