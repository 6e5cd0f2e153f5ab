package dev.irdl.passes.dataflow;

import dev.irdl.ir.OpInterface;
import dev.irdl.ir.Value;

/**
 * An op whose result points into the memory of another value, as a cast, a slice or the address of
 * a field does. It does not keep that value anywhere else.
 */
public interface BufferView extends OpInterface {
  /** Returns the operand whose memory is viewed. */
  Value viewed();

  /** Returns the result that views it. */
  default Value view() {
    return asOperation().getResult(0);
  }
}
