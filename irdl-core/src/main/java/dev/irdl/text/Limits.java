package dev.irdl.text;

/**
 * Bounds that keep hostile or broken input from exhausting time or memory. Past one comes a located
 * error.
 *
 * @param nesting how deeply regions, types and attributes may nest in text, counted together
 * @param literalDigits how many digits one number may have
 * @param printedBytes how long printed text may be, which aliases can make far longer than the
 *     input
 */
public record Limits(int nesting, int literalDigits, long printedBytes) {
  /** The limits that hold unless others are given. */
  public static final Limits STANDARD = new Limits(10_000, 100_000, 4L << 30);
}
