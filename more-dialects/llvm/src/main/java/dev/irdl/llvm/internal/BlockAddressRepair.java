package dev.irdl.llvm.internal;

import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Types;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.BlockAddressOp;
import dev.irdl.llvm.FuncOp;
import dev.irdl.llvm.Llvm;
import dev.irdl.passes.Repair;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.symbol.SymbolTables;
import java.util.List;

/** Replaces the address of a block that a pass has erased, since nothing could branch to it. */
public final class BlockAddressRepair implements Repair {
  @Override
  public void apply(Operation root) {
    SymbolTables symbols = new SymbolTables();
    BlockTags tags = new BlockTags();
    root.walk(
        BlockAddressOp.class,
        address -> {
          FuncOp function =
              symbols
                  .lookup(address, SymbolRefAttr.of(address.block().function()), FuncOp.class)
                  .orElse(null);
          if (function != null
              && root.contains(function)
              && !tags.of(function).contains(address.block().tag())) {
            replace(address);
          }
        });
  }

  /** All that can still be asked of it is whether it is null, so any other address will do. */
  private static void replace(BlockAddressOp address) {
    Rewriter rewriter = new Rewriter();
    rewriter.moveBefore(address);
    rewriter.setLocation(address.getLocation());
    rewriter.replace(
        address,
        List.of(
            Llvm.inttoptr(
                rewriter, Llvm.constant(rewriter, 1, Types.I32), address.result().getType())));
  }
}
