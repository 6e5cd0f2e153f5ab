package dev.irdl.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NestingTest {
  private final Nesting nesting = new Nesting();

  /** Goes down some levels, and returns how many of them needed a thread. */
  private int descend(int levels) {
    int threads = 0;
    for (int i = 0; i < levels; i++) {
      threads += nesting.enter() ? 1 : 0;
    }
    return threads;
  }

  private void climb(int levels) {
    for (int i = 0; i < levels; i++) {
      nesting.leave();
    }
  }

  @Test
  void aLongListStartsFewThreadsAtAnyDepth() {
    for (int depth = 0; depth < 100; depth++) {
      int threads = descend(depth);
      for (int element = 0; element < 1000; element++) {
        threads += descend(3);
        climb(3);
      }
      climb(depth);
      assertThat(threads).as("at depth %d", depth).isLessThan(10);
    }
  }

  @Test
  void theCallersStackNeverHoldsFortyLevels() {
    descend(20);
    for (int element = 0; element < 100; element++) {
      assertThat(descend(20)).isOne();
      climb(20);
    }
  }
}
