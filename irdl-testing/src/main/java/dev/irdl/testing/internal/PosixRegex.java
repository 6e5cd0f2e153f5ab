package dev.irdl.testing.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * A POSIX extended regular expression, as an automaton. The JDK's engine would not do: it takes the
 * first match rather than the longest, and exponential time on a line with many {@code .*}.
 */
final class PosixRegex {
  /** A state. It is compared by identity, since states form cycles. */
  abstract static class Node {
    /** Adds what follows this state at an offset of a text. */
    abstract void follow(CharSequence text, int at, Deque<Position> work);
  }

  /** A state that has been reached at an offset. */
  record Position(Node node, int at) {}

  /** Goes on to any of some states, and reads nothing. */
  static final class Choice extends Node {
    final List<Node> options = new ArrayList<>();

    Choice(Node... first) {
      options.addAll(List.of(first));
    }

    @Override
    void follow(CharSequence text, int at, Deque<Position> work) {
      options.forEach(option -> work.push(new Position(option, at)));
    }
  }

  static Node character(IntPredicate allowed, Node next) {
    return new Node() {
      @Override
      void follow(CharSequence text, int at, Deque<Position> work) {
        if (at < text.length() && allowed.test(text.charAt(at))) {
          work.push(new Position(next, at + 1));
        }
      }
    };
  }

  /** Returns a state that needs no more of the line at a distance: -1 for ^, and 0 for $. */
  static Node edgeOfLine(int distance, Node next) {
    return new Node() {
      @Override
      void follow(CharSequence text, int at, Deque<Position> work) {
        int beyond = at + distance;
        if (beyond < 0 || beyond == text.length() || text.charAt(beyond) == '\n') {
          work.push(new Position(next, at));
        }
      }
    };
  }

  private final Node accept = new Choice();
  private final Node start;

  /**
   * Compiles an expression.
   *
   * @throws IllegalArgumentException if it is malformed
   */
  PosixRegex(String expression) {
    start = PosixRegexParser.parse(expression).before(accept);
  }

  /**
   * Returns where a match from an offset can end, the furthest first.
   *
   * @param seen the positions that earlier calls went through, whose ends are not given again
   */
  List<Integer> ends(CharSequence text, int from, Set<Position> seen) {
    List<Integer> ends = new ArrayList<>();
    Deque<Position> work = new ArrayDeque<>(List.of(new Position(start, from)));
    while (!work.isEmpty()) {
      Position position = work.pop();
      if (seen.add(position)) {
        position.node().follow(text, position.at(), work);
        if (position.node().equals(accept)) {
          ends.add(position.at());
        }
      }
    }
    ends.sort(Comparator.reverseOrder());
    return ends;
  }
}
