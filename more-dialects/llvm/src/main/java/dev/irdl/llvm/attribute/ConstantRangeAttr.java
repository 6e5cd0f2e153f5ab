package dev.irdl.llvm.attribute;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Verification;
import dev.irdl.llvm.Llvm;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;

/** The integers from one up to another, which may wrap around: {@code <i32, 0, 10>}. */
@AttrDef(name = "constant_range")
public abstract class ConstantRangeAttr implements Attribute {
  /** The first that is in the range. */
  public abstract IntegerAttr lower();

  /** The first that is not. */
  public abstract IntegerAttr upper();

  @Override
  public void verify(Verification check) {
    check.require(
        lower().type() instanceof IntegerType && lower().type().equals(upper().type()),
        "needs bounds of one integer type, but has %s and %s",
        lower(),
        upper());
  }

  @Parse
  protected static ConstantRangeAttr parse(AttrParser parser) {
    parser.expect("<");
    IntegerType type = IntegerType.of(parser.type(IntegerType.class).width());
    parser.expect(",");
    IntegerAttr lower = IntegerAttr.wrapping(parser.bigInteger(), type);
    parser.expect(",");
    IntegerAttr upper = IntegerAttr.wrapping(parser.bigInteger(), type);
    parser.expect(">");
    return Llvm.constantRangeAttr(lower, upper);
  }

  @Print
  public void print(AttrPrinter printer) {
    printer
        .print('<')
        .print(lower().type())
        .print(", " + lower().signedValue() + ", " + upper().signedValue() + ">");
  }
}
