package dev.irdl.jvm.internal.code;

/** A place that statements jump to. */
public final class Target {
  private boolean used;

  /** Returns whether any statement has been made that jumps here. */
  public boolean isUsed() {
    return used;
  }

  void markUsed() {
    used = true;
  }
}
