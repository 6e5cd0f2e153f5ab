package dev.irdl.llvm.internal;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.builder.OpBuilder;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.Llvm;
import dev.irdl.llvm.attribute.BlockAddressAttr;
import dev.irdl.llvm.attribute.DsoLocalEquivalentAttr;
import dev.irdl.llvm.attribute.PoisonAttr;
import dev.irdl.llvm.attribute.UndefAttr;
import dev.irdl.llvm.attribute.ZeroAttr;
import dev.irdl.llvm.type.LlvmTypes;
import dev.irdl.llvm.type.PointerType;
import dev.irdl.rewrite.ConstantMaterializer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes the op for each kind of constant. */
public final class LlvmConstants implements ConstantMaterializer {
  @Override
  public Optional<Operation> materialize(Attribute value, Type type) {
    OpBuilder<?, ?> builder = LlvmTypes.isCompatibleKind(type) ? builderOf(value, type) : null;
    return builder == null
        ? Optional.empty()
        : Optional.of(builder.withResultTypes("result", List.of(type)).build());
  }

  private static @Nullable OpBuilder<?, ?> builderOf(Attribute value, Type type) {
    if (value instanceof UndefAttr) {
      return Llvm.mlirUndefBuilder(type);
    }
    if (value instanceof PoisonAttr) {
      return Llvm.mlirPoisonBuilder(type);
    }
    if (value instanceof ZeroAttr) {
      return Llvm.mlirZeroBuilder(type);
    }
    if (value instanceof BlockAddressAttr block) {
      return Llvm.blockaddressBuilder(block);
    }
    if (value instanceof DsoLocalEquivalentAttr local) {
      return Llvm.dsoLocalEquivalentBuilder(local.function());
    }
    if (value instanceof SymbolRefAttr name && name.isFlat() && type instanceof PointerType) {
      return Llvm.mlirAddressofBuilder(name.leaf()).withAttribute("global_name", name);
    }
    return ConstantChecks.fits(value, type) ? Llvm.mlirConstantBuilder(value, type) : null;
  }
}
