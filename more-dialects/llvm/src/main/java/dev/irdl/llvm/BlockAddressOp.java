package dev.irdl.llvm;

import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.attribute.BlockAddressAttr;
import dev.irdl.llvm.internal.BlockAddressRepair;
import dev.irdl.llvm.internal.BlockTags;
import dev.irdl.llvm.internal.Symbols;
import dev.irdl.llvm.type.Pointer;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.symbol.SymbolUser;
import dev.irdl.trait.ConstantLike;

/** Gives the address of a block, for {@link IndirectBrOp}. */
@OpDef(
    name = "blockaddress",
    traits = BlockAddressRepair.class,
    format = "$block_addr attr-dict `:` qualified(type($result))")
public abstract class BlockAddressOp extends Operation implements ConstantLike, SymbolUser {
  /** The function and the tag of the block. */
  @Property(name = "block_addr")
  public abstract BlockAddressAttr block();

  /** The address. */
  @Result
  @Pointer
  public abstract Value result();

  @Infer(value = "result", builderOnly = true)
  static Type usualPointer() {
    return Llvm.pointerType();
  }

  @Override
  public Attribute constantValue() {
    return block();
  }

  @Override
  public void verifySymbolUses(SymbolTables symbols, Verification check) {
    SymbolRefAttr name = (SymbolRefAttr) block().getParameter("function");
    FuncOp function = Symbols.resolve(this, name, FuncOp.class, symbols, check);
    check.require(
        function == null
            || check.shared(BlockTags.class, BlockTags::new).of(function).contains(block().tag()),
        "refers to the tag %s, which no block of %s has",
        block().tag().id(),
        name);
  }
}
