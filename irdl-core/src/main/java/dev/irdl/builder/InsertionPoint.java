package dev.irdl.builder;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import org.jspecify.annotations.Nullable;

/** A place between ops, which {@link IrBuilder#save} gives and {@link IrBuilder#restore} takes. */
public final class InsertionPoint {
  final @Nullable Block block;
  final @Nullable Operation before;

  InsertionPoint(@Nullable Block block, @Nullable Operation before) {
    this.block = block;
    this.before = before;
  }
}
