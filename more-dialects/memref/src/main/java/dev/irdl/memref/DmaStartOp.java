package dev.irdl.memref;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.MemRefType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.internal.CastPatterns;
import dev.irdl.memref.internal.MemRefValues;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.Effect;
import dev.irdl.trait.HasEffects;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Starts to copy elements between buffers. A {@link DmaWaitOp} on the same tag waits for the end.
 */
@OpDef(name = "dma_start")
public abstract class DmaStartOp extends Operation implements HasEffects {
  /**
   * The source, the target, the count, the tag and the striding. The ranks say where each starts.
   */
  @Operand
  public abstract List<Value> operands();

  /** Starts to copy neighbouring elements. */
  @Factory
  static DmaStartOp dmaStart(
      IrBuilder builder,
      IndexedMemRef source,
      IndexedMemRef target,
      Value count,
      IndexedMemRef tag) {
    return MemRef.dmaStart(builder, join(source, target, count, tag, List.of()));
  }

  /** Starts to copy runs of elements that begin a stride apart. */
  @Factory
  static DmaStartOp dmaStart(
      IrBuilder builder,
      IndexedMemRef source,
      IndexedMemRef target,
      Value count,
      IndexedMemRef tag,
      Value stride,
      Value runLength) {
    return MemRef.dmaStart(builder, join(source, target, count, tag, List.of(stride, runLength)));
  }

  private static List<Value> join(
      IndexedMemRef source,
      IndexedMemRef target,
      Value count,
      IndexedMemRef tag,
      List<Value> striding) {
    return Stream.of(
            List.of(source.memref()),
            source.indices(),
            List.of(target.memref()),
            target.indices(),
            List.of(count, tag.memref()),
            tag.indices(),
            striding)
        .flatMap(List::stream)
        .toList();
  }

  /** Returns the first element that is read. */
  public IndexedMemRef source() {
    return indexedMemRefAt(0);
  }

  /** Returns the first element that is written. */
  public IndexedMemRef target() {
    return indexedMemRefAt(after(0));
  }

  /** Returns the number of elements to copy. */
  public Value count() {
    return getOperand(tagStart() - 1);
  }

  /** Returns the element that stands for this transfer. */
  public IndexedMemRef tag() {
    return indexedMemRefAt(tagStart());
  }

  /** Returns the stride and the number of elements in each run, or nothing if there are no gaps. */
  public List<Value> striding() {
    return operands().subList(after(tagStart()), getOperandCount());
  }

  private int tagStart() {
    return after(after(0)) + 1;
  }

  private int after(int memref) {
    return memref + 1 + MemRefValues.typeOf(getOperand(memref)).rank();
  }

  private IndexedMemRef indexedMemRefAt(int memref) {
    return new IndexedMemRef(getOperand(memref), operands().subList(memref + 1, after(memref)));
  }

  @Override
  public List<Effect> effects() {
    return List.of(
        Effect.read(source().memref()),
        Effect.write(target().memref()),
        Effect.write(tag().memref()));
  }

  @Override
  protected void verify(Verification check) {
    int count = verifyIndexedMemRef(verifyIndexedMemRef(0, "source", check), "target", check);
    verifyIndex(count, "its count", check);
    int end = verifyIndexedMemRef(count + 1, "tag", check);
    if (end < getOperandCount()) {
      verifyIndex(end, "its stride", check);
      verifyIndex(end + 1, "its elements per stride", check);
      check.require(
          end + 2 == getOperandCount(),
          "takes at most %s operands with these ranks, but has %s",
          end + 2,
          getOperandCount());
    }
  }

  private int verifyIndexedMemRef(int start, String role, Verification check) {
    check.require(
        start < getOperandCount() && getOperand(start).getType() instanceof MemRefType,
        "needs a ranked memref as operand #%s, for its %s",
        start,
        role);
    int end = after(start);
    for (int i = start + 1; i < end; i++) {
      verifyIndex(i, "a dimension of its " + role, check);
    }
    return end;
  }

  private void verifyIndex(int operand, String purpose, Verification check) {
    check.require(
        operand < getOperandCount() && getOperand(operand).getType() instanceof IndexType,
        "needs an index as operand #%s, for %s",
        operand,
        purpose);
  }

  @Canonicalize
  boolean bypassCasts(Rewriter rewriter) {
    return CastPatterns.bypass(this, 0, rewriter)
        || CastPatterns.bypass(this, after(0), rewriter)
        || CastPatterns.bypass(this, tagStart(), rewriter);
  }

  @Parse
  static DmaStartOp parse(OpParser parser) {
    List<OperandRef> source = parseIndexedMemRef(parser);
    parser.expect(",");
    List<OperandRef> target = parseIndexedMemRef(parser);
    parser.expect(",");
    OperandRef count = parser.operand();
    parser.expect(",");
    List<OperandRef> tag = parseIndexedMemRef(parser);
    List<OperandRef> striding = parser.accept(",") ? parser.list(parser::operand) : List.of();
    DictionaryAttr attributes = parser.optionalAttributes();
    parser.expect(":");
    IndexedMemRef from = resolve(source, parser);
    parser.expect(",");
    IndexedMemRef to = resolve(target, parser);
    parser.expect(",");
    List<Value> operands =
        join(
            from,
            to,
            parser.resolve(count, Types.INDEX),
            resolve(tag, parser),
            parser.resolve(striding, Types.INDEX));
    return MemRef.dmaStartBuilder(operands).withAttributes(attributes).build();
  }

  /** Reads a buffer and its indices into one list. */
  private static List<OperandRef> parseIndexedMemRef(OpParser parser) {
    List<OperandRef> operands = new ArrayList<>(List.of(parser.operand()));
    operands.addAll(parser.operands("[", "]"));
    return operands;
  }

  /** Reads the type of a buffer that has been read with its indices. */
  private static IndexedMemRef resolve(List<OperandRef> operands, OpParser parser) {
    return new IndexedMemRef(
        parser.resolve(operands.get(0), parser.type(MemRefType.class)),
        parser.resolve(operands.subList(1, operands.size()), Types.INDEX));
  }

  @Print
  void print(OpPrinter printer) {
    print(source(), printer.print(' ')).print(", ");
    print(target(), printer).print(", ").print(count()).print(", ");
    print(tag(), printer).print(striding().isEmpty() ? "" : ", ").values(striding());
    printer
        .attributesOf(this)
        .print(" : ")
        .typesOf(List.of(source().memref(), target().memref(), tag().memref()));
  }

  private static OpPrinter print(IndexedMemRef position, OpPrinter printer) {
    return printer.print(position.memref()).print('[').values(position.indices()).print(']');
  }
}
