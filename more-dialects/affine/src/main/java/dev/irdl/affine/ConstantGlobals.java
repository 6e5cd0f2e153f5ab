package dev.irdl.affine;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.GetGlobalOp;
import dev.irdl.memref.GlobalOp;
import dev.irdl.symbol.Symbol;
import dev.irdl.symbol.SymbolTable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks up the elements of constant globals. */
final class ConstantGlobals {
  /** A fold has no symbol table at hand, so a search that is this long gives up. */
  private static final int MOST_OPS_SEARCHED = 1000;

  private ConstantGlobals() {}

  /** Returns the element that a map selects in a buffer, if that is known. */
  static Optional<Attribute> element(Value memref, AffineMap indices) {
    GlobalOp global = memref.getDefiningOp() instanceof GetGlobalOp get ? find(get) : null;
    if (global == null
        || !global.constant()
        || !(global.initialValue().orElse(null) instanceof DenseElementsAttr elements)
        || elements.size() == 0) {
      return Optional.empty();
    }
    if (elements.isSplat()) {
      return Optional.of(elements.splatValue());
    }
    long position = 0;
    for (int i = 0; i < indices.results().size(); i++) {
      long size = elements.type().dimSize(i);
      if (!(indices.results().get(i) instanceof AffineExpr.Constant index)
          || index.value() < 0
          || index.value() >= size) {
        return Optional.empty();
      }
      position = position * size + index.value();
    }
    // The elements of a global with another layout need not be in this order.
    return global.type().hasIdentityLayout()
        ? Optional.of(elements.get(position))
        : Optional.empty();
  }

  private static @Nullable GlobalOp find(GetGlobalOp get) {
    StringAttr name = ((SymbolRefAttr) get.getAttribute("name").orElseThrow()).path().get(0);
    Operation op =
        SymbolTable.nearest(get)
            .map(table -> table.getRegion(0).getEntry().getFirst())
            .orElse(null);
    for (int i = 0; op != null && i < MOST_OPS_SEARCHED; i++, op = op.getNext()) {
      if (op instanceof GlobalOp global && name.equals(Symbol.nameOf(global).orElseThrow())) {
        return global;
      }
    }
    return null;
  }
}
