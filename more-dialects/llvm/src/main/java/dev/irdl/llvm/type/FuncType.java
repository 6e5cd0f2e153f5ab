package dev.irdl.llvm.type;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import java.util.List;

/** The type of a function: {@code !llvm.func<i32 (ptr, ...)>}. */
@AttrDef(
    name = "func",
    format = "`<` custom<Nested>($result) custom<Parameters>($parameterTypes, $isVariadic) `>`")
public abstract class FuncType implements Type {
  /** The type of the result, which is {@link VoidType} if there is none. */
  public abstract Type result();

  /** The types of the parameters. */
  public abstract List<Type> parameterTypes();

  /** Whether a call may pass more values than there are parameters. */
  @Parameter(defaultValue = "false")
  public abstract boolean isVariadic();

  /** Returns the type of the result as a list, which is empty for {@link VoidType}. */
  public List<Type> results() {
    return result() instanceof VoidType ? List.of() : List.of(result());
  }

  @Override
  public void verify(Verification check) {
    check.require(
        !(result() instanceof FuncType
            || result() instanceof MetadataType
            || result() instanceof LabelType),
        "cannot return %s",
        result());
    for (Type parameter : parameterTypes()) {
      check.require(
          !(parameter instanceof FuncType || parameter instanceof VoidType),
          "cannot take %s",
          parameter);
    }
  }
}
