package example.calc;

import dev.irdl.diagnostic.Spelling;
import example.calc.Tokens.Token;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** The functions or the variables that are in scope. */
final class Names<T> {
  private final String kind;
  private final Map<String, T> known = new HashMap<>();
  private final Deque<String> newestFirst = new ArrayDeque<>();

  Names(String kind) {
    this.kind = kind;
  }

  void define(Token name, T meaning) {
    if (known.putIfAbsent(name.text(), meaning) != null) {
      throw name.error("there is a %s '%s' already".formatted(kind, name.text()));
    }
    newestFirst.push(name.text());
  }

  T lookUp(Token name) {
    T meaning = known.get(name.text());
    if (meaning == null) {
      String hint = Spelling.suggestion(name.text(), known.keySet());
      throw name.error("unknown %s '%s'%s".formatted(kind, name.text(), hint));
    }
    return meaning;
  }

  /** Runs some code, and then forgets the names that it defined. */
  void scoped(Runnable code) {
    int outer = newestFirst.size();
    code.run();
    while (newestFirst.size() > outer) {
      known.remove(newestFirst.pop());
    }
  }
}
