package dev.irdl.jvm.internal.emit;

/** Says why the op that is being compiled cannot run. The message follows the op's name. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Refusal(String reason) {
    super(reason);
  }
}
