package dev.irdl.index;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.check.I1;
import dev.irdl.check.Index;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.trait.Pure;
import org.jspecify.annotations.Nullable;

/** Compares two indices. */
@OpDef(name = "cmp", traits = Pure.class, format = "`` $pred `(` $lhs `,` $rhs `)` attr-dict")
public abstract class CmpOp extends Operation implements Foldable {
  /** The question. */
  @Property
  public abstract CmpPredicate pred();

  /** What the question is about. */
  @Operand
  @Index
  public abstract Value lhs();

  /** What that is compared with. */
  @Operand
  @Index
  public abstract Value rhs();

  /** The answer. */
  @Result
  @I1
  public abstract Value result();

  @Override
  public Fold fold() {
    if (lhs().equals(rhs())) {
      Scalar any = Scalar.of(Types.INDEX, 0);
      return Fold.to(IntegerAttr.of(pred().toArith().holds(any, any)));
    }
    Boolean wide = answerIn(Types.I64);
    return wide != null && wide.equals(answerIn(Types.I32))
        ? Fold.to(IntegerAttr.of(wide))
        : Fold.none();
  }

  /** Returns the answer where an index has the width of a type, or null if it is not known. */
  private @Nullable Boolean answerIn(Type type) {
    Scalar right = constantIn(type, rhs());
    if (right == null) {
      return null;
    }
    if (lhs().getDefiningOp() instanceof ExtremeOp extreme) {
      Scalar bound = constantIn(type, extreme.rhs());
      return bound == null ? null : answerBetween(bound, extreme, right);
    }
    Scalar left = constantIn(type, lhs());
    return left == null ? null : pred().toArith().holds(left, right);
  }

  /** Returns the answer that holds for all that a minimum or a maximum with a bound can give. */
  private @Nullable Boolean answerBetween(Scalar bound, ExtremeOp extreme, Scalar right) {
    CmpIPredicate question = pred().toArith();
    Scalar limit = extreme.limit(bound);
    boolean answer = question.holds(bound, right);
    boolean certain;
    if (pred() == CmpPredicate.EQ || pred() == CmpPredicate.NE) {
      certain = bound.equals(limit) || extreme.preference().holds(bound, right);
    } else {
      // Read with the other signedness, the results may wrap around between these two ends.
      boolean inOrder =
          question.signedness().compare(bound, limit)
              == extreme.preference().signedness().compare(bound, limit);
      certain = inOrder && answer == question.holds(limit, right);
    }
    return certain ? answer : null;
  }

  private static @Nullable Scalar constantIn(Type type, Value value) {
    Scalar known = Scalar.match(value);
    return known == null ? null : known.withType(type);
  }
}
