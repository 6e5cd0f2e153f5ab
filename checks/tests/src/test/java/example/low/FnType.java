package example.low;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.Type;
import java.util.List;

/** The type of a function with one result, which is {@code none} if it returns nothing. */
@AttrDef(name = "fn", format = "`<` $result `(` $inputs `)` `,` $variadic `>`")
public abstract class FnType implements Type {
  public abstract Type result();

  public abstract List<Type> inputs();

  public abstract boolean variadic();

  static FnType of(FunctionType type, boolean variadic) {
    if (type.results().size() > 1) {
      throw new InvalidIrException("a function has at most one result");
    }
    return Low.fnType(
        type.results().isEmpty() ? NoneType.VALUE : type.results().get(0), type.inputs(), variadic);
  }

  FunctionType toFunctionType() {
    return FunctionType.of(
        inputs(), result().equals(NoneType.VALUE) ? List.of() : List.of(result()));
  }
}
