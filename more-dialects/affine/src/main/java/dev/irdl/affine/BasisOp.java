package dev.irdl.affine;

import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.HasIntegerRanges;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.syntax.Slot;
import dev.irdl.trait.NoMemoryEffect;
import dev.irdl.trait.Speculatable;
import java.util.ArrayList;
import java.util.List;

/**
 * An op that converts between one index and its digits. The basis has a size for each digit, though
 * that of the first, which is the most significant, may be left out.
 */
@OpBase(traits = NoMemoryEffect.class)
public abstract class BasisOp extends Operation
    implements Foldable, Speculatable, HasIntegerRanges {
  /** The sizes of the digits, with {@link ShapedType#DYNAMIC} for each that is an operand. */
  @Property(name = "static_basis")
  public abstract List<Long> staticBasis();

  /** Changes the sizes. */
  public abstract void setStaticBasis(List<Long> staticBasis);

  /** Returns the sizes of the digits. */
  public IndexList basis() {
    return new IndexList(staticBasis(), getOperands("dynamicBasis"));
  }

  /** Returns the sizes of all digits but the first, which are all that the outcome depends on. */
  public List<IndexList.Entry> innerBasis() {
    List<IndexList.Entry> sizes = basis().entries();
    return sizes.subList(sizes.size() - Math.max(digits().size() - 1, 0), sizes.size());
  }

  private List<Value> digits() {
    return this instanceof LinearizeIndexOp joined ? joined.indices() : getResults();
  }

  @Override
  protected void verify(Verification check) {
    int missing = digits().size() - basis().size();
    check.require(
        missing == 0 || missing == 1,
        "needs a size for each of its %s indices, or for all but the first, but has %s",
        digits().size(),
        staticBasis().size());
  }

  @Canonicalize
  boolean foldBasis(Rewriter rewriter) {
    IndexList folded = basis().withConstantsFolded(size -> size > 0);
    if (folded.equals(basis())) {
      return false;
    }
    rewriter.modify(
        this,
        () -> {
          setStaticBasis(folded.constants());
          setOperands("dynamicBasis", folded.values());
        });
    return true;
  }

  static IntegerRange rangeOf(IndexList.Entry size, Ranges ranges) {
    return size.value() == null
        ? IntegerRange.constant(Types.INDEX, size.constant())
        : ranges.of(size.value());
  }

  @Parse("Basis")
  static void parseBasis(
      OpParser parser, Slot<List<OperandRef>> values, Slot<List<Long>> constants) {
    List<OperandRef> operands = new ArrayList<>();
    constants.set(IndexList.parse(parser, "(", ")", operands));
    values.set(operands);
  }

  @Print("Basis")
  static void printBasis(OpPrinter printer, List<Value> values, List<Long> constants) {
    IndexList.print(printer, "(", ")", values, constants);
  }
}
