package dev.irdl.irdl.internal.export;

import dev.irdl.irdl.export.Loss;
import dev.irdl.spi.signature.Member;
import java.util.Collection;

/** Where the losses of one definition, or of one of its members, are noted. */
public record LossReport(Collection<Loss> losses, String definition, String member) {
  LossReport on(Member part) {
    return new LossReport(losses, definition, part.name());
  }

  void unchecked(String what) {
    add(Loss.Effect.ACCEPTS_MORE, what);
  }

  void refuses(String what) {
    add(Loss.Effect.REFUSES_MORE, what);
  }

  void writes(String how) {
    add(Loss.Effect.CHANGES_TEXT, how);
  }

  void leavesOut(String what) {
    add(Loss.Effect.KNOWS_LESS, what);
  }

  private void add(Loss.Effect effect, String detail) {
    losses.add(new Loss(definition, member, effect, detail));
  }
}
