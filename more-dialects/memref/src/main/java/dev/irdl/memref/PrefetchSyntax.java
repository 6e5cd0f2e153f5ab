package dev.irdl.memref;

import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.syntax.Slot;

/** The directives {@code custom<Access>} and {@code custom<Cache>}, for the flags of a prefetch. */
public final class PrefetchSyntax {
  private PrefetchSyntax() {}

  /** Reads {@code read} or {@code write}. */
  @Parse("Access")
  public static void parseAccess(OpParser parser, Slot<Boolean> isWrite) {
    isWrite.set(parseChoice(parser, "write", "read"));
  }

  /** Writes {@code read} or {@code write}. */
  @Print("Access")
  public static void printAccess(OpPrinter printer, boolean isWrite) {
    printer.print(isWrite ? "write" : "read");
  }

  /** Reads {@code data} or {@code instr}. */
  @Parse("Cache")
  public static void parseCache(OpParser parser, Slot<Boolean> isDataCache) {
    isDataCache.set(parseChoice(parser, "data", "instr"));
  }

  /** Writes {@code data} or {@code instr}. */
  @Print("Cache")
  public static void printCache(OpPrinter printer, boolean isDataCache) {
    printer.print(isDataCache ? "data" : "instr");
  }

  private static boolean parseChoice(OpParser parser, String yes, String no) {
    boolean chosen = parser.accept(yes);
    if (!chosen && !parser.accept(no)) {
      throw parser.expected("'" + yes + "' or '" + no + "'");
    }
    return chosen;
  }
}
