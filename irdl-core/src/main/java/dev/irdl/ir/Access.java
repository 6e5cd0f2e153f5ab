package dev.irdl.ir;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.internal.ir.IrAccess;
import dev.irdl.internal.ir.OpShape;
import org.jspecify.annotations.Nullable;

/** Opens private parts of this package to the rest of the library. */
final class Access extends IrAccess {
  @Override
  public @Nullable Attribute[] properties(Operation op) {
    return op.properties;
  }

  @Override
  public @Nullable OpShape shape(Operation op) {
    return op.shape;
  }

  @Override
  public void setShape(Operation op, OpShape shape) {
    op.shape = shape;
  }

  @Override
  public Operation create(
      OpDefinition definition,
      @Nullable Attribute[] properties,
      DictionaryAttr attributes,
      Value[] operands,
      Type[] results,
      Block[] successors) {
    Operation op =
        Assembler.assemble(definition, operands, results, DraftSlots.NOTHING, successors);
    op.properties = properties;
    if (!attributes.isEmpty()) {
      op.ownExtras().attributes = attributes;
    }
    return op;
  }

  @Override
  public @Nullable Object[] derived(OpDefinition definition) {
    return definition.derived;
  }

  @Override
  public void setDerived(OpDefinition definition, @Nullable Object[] values) {
    definition.derived = values;
  }

  @Override
  public void runVerifyHooks(Operation op) {
    for (Trait trait : op.definition.traits.verifying) {
      trait.verify(op, Verification.INSTANCE);
    }
    op.verify(Verification.INSTANCE);
  }

  @Override
  public Operation outermost(Operation op) {
    return Ancestors.outermost(op);
  }

  @Override
  public @Nullable Operation beside(Block block, Operation op) {
    return Ancestors.beside(block, op);
  }

  @Override
  public @Nullable Operation nearest(Operation op, OpDefinition definition) {
    return Ancestors.nearest(op, definition);
  }

  @Override
  public @Nullable Operation nearest(Operation op, Class<?> kind) {
    return Ancestors.nearest(op, kind);
  }
}
