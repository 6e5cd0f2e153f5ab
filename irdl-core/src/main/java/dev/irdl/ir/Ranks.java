package dev.irdl.ir;

/**
 * Numbers the ops of a block so that comparing two numbers compares their places.
 *
 * <p>Where neighbours leave no number between them, the smallest aligned range around them that is
 * sparse enough is spread out evenly. Larger ranges must be sparser, which makes an insertion take
 * amortised logarithmic time wherever it is (Bender, Cole, Demaine, Farach-Colton and Zito, 2002).
 */
final class Ranks {
  /** The gap that a new op leaves where there is room, so that most insertions renumber nothing. */
  private static final int STRIDE = 32;

  /** How many times more ops a range may hold than one of half its size. */
  private static final double GROWTH = 1.8;

  private static final long FLOOR = OpParts.ERASED;
  private static final long CEILING = Integer.MAX_VALUE + 1L;

  private Ranks() {}

  /** Numbers an op that has just been linked to its neighbours. */
  static void assign(Operation op) {
    long low = op.previous == null ? FLOOR : op.previous.order;
    long high = op.next == null ? CEILING : op.next.order;
    long step = Math.min(STRIDE, (high - low) / 2);
    if (step == 0) {
      spreadAround(op, low);
    } else if (op.previous != null) {
      op.order = (int) (low + step);
    } else {
      op.order = op.next == null ? 0 : (int) (high - step);
    }
  }

  private static void spreadAround(Operation op, long rank) {
    Operation first = op;
    Operation last = op;
    int count = 1;
    long start = rank;
    long size = 1;
    for (double room = 1; count >= room && size < CEILING - FLOOR; room *= GROWTH) {
      size *= 2;
      start = FLOOR + ((rank - FLOOR) & -size);
      for (; first.previous != null && first.previous.order >= start; count++) {
        first = first.previous;
      }
      for (; last.next != null && last.next.order < start + size; count++) {
        last = last.next;
      }
    }
    Operation at = first;
    for (int i = 1; at != null && i <= count; i++, at = at.next) {
      at.order = (int) (start + size * i / (count + 1));
    }
  }
}
