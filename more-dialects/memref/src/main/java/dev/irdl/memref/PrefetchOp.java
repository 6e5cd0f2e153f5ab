package dev.irdl.memref;

import dev.irdl.annotation.Base;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.shape.ShapedValues;
import dev.irdl.check.I1;
import dev.irdl.check.Index;
import dev.irdl.check.Range;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.syntax.Slot;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.List;

/** Asks for an element to be brought into a cache. */
@OpDef(
    name = "prefetch",
    format =
        """
        $memref `[` $indices `]` `,` custom<Access>($isWrite)
        `,` `locality` `<` $localityHint `>` `,` custom<Cache>($isDataCache)
        attr-dict `:` type($memref)
        """)
public abstract class PrefetchOp extends Operation implements HasEffects {
  /** The buffer. */
  @Operand
  @Base(MemRefType.class)
  public abstract Value memref();

  /** One index for each dimension. */
  @Operand
  @Index
  public abstract List<Value> indices();

  /** Whether the element is about to be written, rather than read. */
  @Property(storage = I1.class)
  public abstract boolean isWrite();

  /** How long the element is worth keeping, from 0 for not at all to 3. */
  @Property
  @Range(min = 0, max = 3)
  public abstract int localityHint();

  /** Whether the cache is that for data, rather than that for instructions. */
  @Property(storage = I1.class)
  public abstract boolean isDataCache();

  /** Returns a write, since an op that only reads and has no result would be removed. */
  @Override
  public List<Effect> effects() {
    return List.of(Effect.write(memref()));
  }

  @Override
  protected void verify(Verification check) {
    ShapedValues.requireIndexForEachDim(memref(), indices(), check);
  }

  @Canonicalize
  boolean bypassCast(Rewriter rewriter) {
    return CastPatterns.bypass(this, 0, rewriter);
  }

  @Parse("Access")
  static void parseAccess(OpParser parser, Slot<Boolean> isWrite) {
    isWrite.set(parseChoice(parser, "write", "read"));
  }

  @Print("Access")
  static void printAccess(OpPrinter printer, boolean isWrite) {
    printer.print(isWrite ? "write" : "read");
  }

  @Parse("Cache")
  static void parseCache(OpParser parser, Slot<Boolean> isDataCache) {
    isDataCache.set(parseChoice(parser, "data", "instr"));
  }

  @Print("Cache")
  static void printCache(OpPrinter printer, boolean isDataCache) {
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
