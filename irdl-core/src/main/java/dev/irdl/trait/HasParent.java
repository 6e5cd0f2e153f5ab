package dev.irdl.trait;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The op must sit directly inside one of these ops. */
@Documented
@Target(ElementType.TYPE)
@Check(HasParent.Rule.class)
public @interface HasParent {
  /** The classes of the ops. */
  Class<? extends Operation>[] value();

  /**
   * The trait that the annotation stands for.
   *
   * @param parents the full names of the ops
   */
  record Rule(List<String> parents) implements Trait {
    /** Returns whether an op may be the parent. */
    public boolean allows(@Nullable Operation parent) {
      return parent != null && parents.contains(parent.getName());
    }

    @Override
    public void verify(Operation op, Verification check) {
      // An op that has not been inserted yet is not in a wrong place.
      if (op.getParentOp() != null && !allows(op.getParentOp())) {
        throw check.error("must be directly inside '%s'", String.join("' or '", parents));
      }
    }
  }

  /**
   * The op's results depend on which op is directly around it, as the index of a loop does. So it
   * is merged only with an equal op in its own block.
   */
  final class ReadsParent implements Trait {
    /** Creates the trait. */
    public ReadsParent() {}
  }
}
