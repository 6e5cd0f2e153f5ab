package dev.irdl.ir;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Verification;
import dev.irdl.internal.attribute.Contents;
import dev.irdl.internal.ir.IrAccess;
import dev.irdl.spi.signature.Member;
import org.jspecify.annotations.Nullable;

/** Opens private parts of this package to the rest of the library. */
final class Access extends IrAccess {
  @Override
  public @Nullable Attribute[] properties(Operation op) {
    return op.properties;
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
  public void runVerifyHooks(Operation op, Verification check) {
    for (Trait trait : op.definition.traits.verifying) {
      trait.verify(op, check);
    }
    op.verify(check);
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

  @Override
  public boolean isVerified(Operation op) {
    return op.verified;
  }

  @Override
  public void markVerified(Operation op) {
    op.contents = (byte) contentsOf(op);
    op.verified = true;
  }

  @Override
  public void markLike(Operation copy, Operation model) {
    copy.markLike(model);
  }

  @Override
  public int contentsOf(Operation op) {
    if (op.verified) {
      return op.contents;
    }
    int bits = Contents.of(op.getAttributes());
    for (Attribute property : op.properties) {
      bits |= property == null ? 0 : Contents.of(property);
    }
    for (int i = 0; i < op.operandCount; i++) {
      bits |= Contents.of(op.getOperand(i).type);
    }
    for (int i = 0, count = op.getResultCount(); i < count; i++) {
      bits |= Contents.of(op.getResult(i).type);
    }
    return bits;
  }

  @Override
  public Operation copy(Operation model) {
    return model.copyBare();
  }

  @Override
  public Operation makeExpression(OpDefinition definition, Object[] arguments) {
    return requireNonNull(definition.builderPlan().expression).make(arguments);
  }

  @Override
  public Object requireGiven(OpDefinition definition, Member member, @Nullable Object value) {
    return MemberAccess.requireGiven(definition, member, value);
  }

  @Override
  public void addOperand(Operation copy, Value value) {
    copy.linkOperand(value);
  }

  @Override
  public void setSuccessors(Operation copy, Block[] successors) {
    copy.createEdges(successors);
  }

  @Override
  public int indexOf(Block block) {
    return block.index();
  }

  @Override
  public void moveRegions(Operation from, Operation to) {
    Region[] regions = from.extras.regions;
    if (regions.length > 0) {
      Ancestors.forget(from);
      from.extras.regions = Extras.NONE.regions;
      to.adoptRegions(regions);
    }
  }
}
