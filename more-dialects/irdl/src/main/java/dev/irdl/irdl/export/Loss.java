package dev.irdl.irdl.export;

/**
 * Something that a dialect says and its export does not.
 *
 * @param definition the full name of the op, or that of the type or attribute after its {@code !}
 *     or {@code #}
 * @param member the name of the member, or the empty string for the definition as a whole
 * @param effect how the export differs
 * @param detail the words that follow those of the effect
 */
public record Loss(String definition, String member, Effect effect, String detail) {
  /** How an export differs from its dialect. */
  public enum Effect {
    /** It may accept IR that the dialect refuses. */
    ACCEPTS_MORE("does not check"),
    /** It may refuse IR that the dialect accepts. */
    REFUSES_MORE("refuses"),
    /** The same IR has other text. */
    CHANGES_TEXT("writes"),
    /** Passes know less about the IR. */
    KNOWS_LESS("leaves out");

    private final String verb;

    Effect(String verb) {
      this.verb = verb;
    }
  }

  /** Returns one line, such as {@code 'signal.chain', member 'rest': the export refuses ...}. */
  @Override
  public String toString() {
    String line =
        "'"
            + definition
            + "'"
            + (member.isEmpty() ? "" : ", member '" + member + "'")
            + ": the export "
            + effect.verb
            + " "
            + detail;
    return line.replaceAll("\\p{Cc}", " ");
  }
}
