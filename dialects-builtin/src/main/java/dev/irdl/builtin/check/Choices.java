package dev.irdl.builtin.check;

import java.util.List;

/** Words for a list of alternatives. */
final class Choices {
  private Choices() {}

  /** Returns text such as {@code 1, 2 or 4}. */
  static String listed(List<?> choices) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < choices.size(); i++) {
      text.append(i == 0 ? "" : i == choices.size() - 1 ? " or " : ", ").append(choices.get(i));
    }
    return text.toString();
  }
}
