package dev.irdl.affine;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.IndexList;
import dev.irdl.builtin.ShapedType;
import dev.irdl.check.Index;
import dev.irdl.constraint.Constraint;
import dev.irdl.ir.Value;
import dev.irdl.passes.dataflow.IntegerRange;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Match;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.Slot;
import java.util.List;
import java.util.OptionalLong;

/** Joins digits into one index, as indices give the position in a row-major buffer. */
@OpDef(
    name = "linearize_index",
    format =
        """
        custom<Disjoint>($disjoint) `` `[` $indices `]` `by`
        custom<Basis>($dynamicBasis, $static_basis) attr-dict `:` type($result)
        """)
public abstract class LinearizeIndexOp extends BasisOp implements PartialSyntax {
  static final Boolean MAY_OVERLAP = false;

  /** The digits. */
  @Operand
  @Index
  public abstract List<Value> indices();

  /** The sizes that are not constant. */
  @Operand
  @Index
  public abstract List<Value> dynamicBasis();

  /** Whether each digit is promised to lie from 0 to just below its size. */
  @Property(storage = UnitOrFalse.class, defaultValue = "MAY_OVERLAP", isNative = true)
  public abstract boolean disjoint();

  /** The joined index. */
  @Result
  @Index
  public abstract Value result();

  /** Joins digits, given the size of each, or of all but the first. */
  @Factory
  static Value linearizeIndex(IrBuilder builder, List<? extends Value> indices, IndexList basis) {
    return Affine.linearizeIndex(builder, basis.constants(), indices, basis.values());
  }

  @Override
  public boolean isSpeculatable() {
    return true;
  }

  @Override
  public IntegerRange rangeOf(Value defined, Ranges ranges) {
    List<Value> digits = indices();
    IntegerRange sum =
        digits.isEmpty() ? IntegerRange.constant(Types.INDEX, 0) : ranges.of(digits.get(0));
    int next = 1;
    for (IndexList.Entry size : innerBasis()) {
      sum = sum.times(rangeOf(size, ranges)).plus(ranges.of(digits.get(next++)));
    }
    return sum;
  }

  @Override
  public Fold fold() {
    List<Value> digits = indices();
    if (digits.size() == 1) {
      return Fold.to(digits.get(0));
    }
    List<IndexList.Entry> sizes = innerBasis();
    long sum = 0;
    for (int i = 0; i < digits.size(); i++) {
      OptionalLong digit = Match.integer(digits.get(i));
      long size = i == 0 ? 0 : sizes.get(i - 1).known();
      if (digit.isEmpty() || size == ShapedType.DYNAMIC) {
        return Fold.none();
      }
      sum = sum * size + digit.getAsLong();
    }
    return Fold.to(IntegerAttr.of(sum, Types.INDEX));
  }

  @Override
  public void respell() {
    if (disjoint()) {
      setAttribute("disjoint", UnitAttr.VALUE); // Generic text may have said true.
    }
  }

  @Parse("Disjoint")
  static void parseDisjoint(OpParser parser, Slot<Boolean> disjoint) {
    disjoint.set(parser.accept("disjoint"));
  }

  @Print("Disjoint")
  static void printDisjoint(OpPrinter printer, boolean disjoint) {
    printer.print(disjoint ? "disjoint " : "");
  }

  /** Stores a flag as MLIR's generic form has this one. */
  static final class UnitOrFalse implements Storage<Boolean> {
    @Override
    public Constraint constraint() {
      return Constraint.anyOf(
          Constraint.eq(UnitAttr.VALUE),
          Constraint.eq(IntegerAttr.FALSE),
          Constraint.eq(IntegerAttr.TRUE));
    }

    @Override
    public Attribute encode(Boolean value) {
      return value ? UnitAttr.VALUE : IntegerAttr.FALSE;
    }

    @Override
    public Boolean decode(Attribute attribute) {
      return !attribute.equals(IntegerAttr.FALSE);
    }
  }
}
