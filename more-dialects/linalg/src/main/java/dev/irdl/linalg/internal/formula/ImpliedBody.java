package dev.irdl.linalg.internal.formula;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Block;
import dev.irdl.ir.BlockArgument;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.linalg.Linalg;
import dev.irdl.linalg.TypeFn;
import dev.irdl.linalg.internal.ComplexOps;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Match;
import dev.irdl.trait.Commutative;
import dev.irdl.trait.Effects;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The body that an op has without its text saying so.
 *
 * @param inputs the number of inputs, which the one output follows
 * @param term what is yielded
 * @param cast how the term's conversions read integers
 */
public record ImpliedBody(int inputs, Term term, TypeFn cast) {
  /** Yields the element of the one input. */
  public static final ImpliedBody COPY = new ImpliedBody(1, Term.argument(0), TypeFn.CAST_SIGNED);

  /** Returns this body with other conversions. */
  public ImpliedBody withCast(TypeFn other) {
    return new ImpliedBody(inputs, term, other);
  }

  /**
   * Fills a block that has only its arguments.
   *
   * @throws InvalidIrException if the term has no meaning for those
   */
  public void buildIn(Block block, Location location) {
    ScalarBuilder builder = new ScalarBuilder(block, cast, location);
    Value result = term.build(builder);
    Verification.INSTANCE.require(
        result.getType().equals(builder.outputType()),
        "computes %s, but its output holds %s",
        result.getType(),
        builder.outputType());
    Linalg.yieldOp(builder, result);
  }

  /** Returns this body for the arguments of another, or null if it has no meaning for them. */
  private @Nullable Block buildLike(Block model) {
    if (model.getArgumentCount() != inputs + 1) {
      return null;
    }
    Block block = new Block(model.getArgumentTypes());
    try {
      buildIn(block, Location.unknown());
      return block;
    } catch (InvalidIrException e) {
      return null;
    }
  }

  /**
   * Returns whether a valid block computes just this. Passes may have merged its ops, folded and
   * hoisted its constants, and swapped commutative operands.
   */
  public boolean matches(Block block) {
    Block expected = buildLike(block);
    return expected != null
        && countEffects(block) <= countEffects(expected)
        && areAlike(block.getTerminator(), expected.getTerminator(), block);
  }

  /** Puts this body, just as it is built, in the place of one that matches it. */
  public void respell(Region body) {
    Block old = body.getEntry();
    if (matches(old)) {
      body.append(requireNonNull(buildLike(old)));
      old.erase();
    }
  }

  /** Ops on complex numbers are not registered, and so count. */
  private static int countEffects(Block block) {
    int count = 0;
    for (Operation op = block.getFirst(); op != null; op = op.getNext()) {
      count += Effects.isEffectFree(op) ? 0 : 1;
    }
    return count;
  }

  private static boolean areAlike(Operation op, Operation expected, Block block) {
    int count = op.getOperandCount();
    return block.equals(op.getBlock())
        && op.getName().equals(expected.getName())
        && count == expected.getOperandCount()
        && op.getRegionCount() == 0
        && op.getResultTypes().equals(expected.getResultTypes())
        && (expected.getDefinition().isRegistered()
            ? op.getDefinition().equals(expected.getDefinition()) && op.hasSameConstants(expected)
            : ComplexOps.isPlain(op))
        && (haveLikeOperands(op, expected, block, 0)
            || (count == 2
                && op.hasTrait(Commutative.class)
                && haveLikeOperands(op, expected, block, 1)));
  }

  private static boolean haveLikeOperands(
      Operation op, Operation expected, Block block, int shift) {
    int count = op.getOperandCount();
    for (int i = 0; i < count; i++) {
      if (!areAlike(op.getOperand((i + shift) % count), expected.getOperand(i), block)) {
        return false;
      }
    }
    return true;
  }

  private static boolean areAlike(Value value, Value expected, Block block) {
    if (expected instanceof BlockArgument argument) {
      return value.equals(block.getArgument(argument.getIndex()));
    }
    Operation model = requireNonNull(expected.getDefiningOp());
    Optional<Attribute> constant = Match.constant(value);
    if (constant.isPresent()) {
      return constant.equals(Match.constant(expected))
          || model
              .as(Foldable.class)
              .map(op -> op.fold().replacements())
              .orElse(List.of())
              .contains(new Fold.Constant(constant.get()));
    }
    Operation op = value.getDefiningOp();
    return op != null && areAlike(op, model, block);
  }
}
