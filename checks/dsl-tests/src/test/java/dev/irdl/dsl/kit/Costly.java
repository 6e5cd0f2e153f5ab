package dev.irdl.dsl.kit;

import dev.irdl.ir.OpInterface;

/** An interface that a pass can query. */
public interface Costly extends OpInterface {
  long cost();
}
