package example.tile;

import dev.irdl.annotation.Base;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import java.util.List;
import java.util.Optional;

/** What tensors and tiles share: a shape, and perhaps a place in memory. */
public abstract class ArrayType implements Type {
  static final String FORMAT =
      "`<` custom<Sizes>($shape) `x` $element (`in` $buffer^)? (`view` $view^)? `>`";

  /** The size of each dimension. */
  public abstract List<Size> shape();

  /** The type of the elements. */
  @Base(FloatType.class)
  public abstract Type element();

  /** The memory that it takes, once that has been chosen. */
  public abstract Optional<BufferAttr> buffer();

  /** Its layout, unless it is whole and in row-major order. */
  public abstract Optional<ViewAttr> view();

  @Override
  public void verify(Verification check) {
    view().ifPresent(view -> verifyView(view.valid(), check));
    buffer().ifPresent(buffer -> verifyRoom(buffer.bytes(), check));
  }

  private void verifyView(List<Size> valid, Verification check) {
    check.require(
        valid.size() == shape().size(),
        "has %s dimensions, but its view has %s",
        shape().size(),
        valid.size());
    for (int i = 0; i < valid.size(); i++) {
      check.require(
          !valid.get(i).exceeds(shape().get(i)), "is smaller than its view in dimension #%s", i);
    }
  }

  private void verifyRoom(long bytes, Verification check) {
    // In floating point, since the product can overflow. A symbolic size may turn out to be zero.
    double needed = Types.bitWidth(element()) / 8.0;
    for (Size size : shape()) {
      needed *= (double) size.number().orElse(0);
    }
    check.require(needed <= (double) bytes, "does not fit its buffer of %s bytes", bytes);
  }
}
