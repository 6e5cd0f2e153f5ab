package dev.irdl.passes.internal.greedy;

import java.util.Arrays;

/**
 * A stack in an array. The driver touches several for each op, mostly before the JIT has inlined
 * anything, and this one takes a fraction of the calls of the JDK's.
 */
final class ArrayStack<E> {
  private static final Object[] NOTHING = {};

  private Object[] elements = NOTHING;
  int size;

  void push(E element) {
    if (size == elements.length) {
      grow();
    }
    elements[size++] = element;
  }

  private void grow() {
    elements = Arrays.copyOf(elements, 2 * size + 16);
  }

  @SuppressWarnings("unchecked") // Only push stores elements.
  E get(int index) {
    return (E) elements[index];
  }

  @SuppressWarnings("unchecked")
  E pop() {
    return (E) elements[--size];
  }

  void clear() {
    size = 0;
  }
}
