package dev.irdl.builtin;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Type;
import java.util.List;

/** A fixed number of values of any types: {@code tuple<i32, f32>}. */
@AttrDef(name = "tuple", keyword = "tuple", format = "`<` $types `>`")
public abstract class TupleType implements Type {
  /** Returns the types of the values. */
  public abstract List<Type> types();

  /** Returns the tuple of these types. */
  public static TupleType of(Type... types) {
    return of(List.of(types));
  }

  /** Returns the tuple of these types. */
  public static TupleType of(List<? extends Type> types) {
    return Builtin.tupleType(List.<Type>copyOf(types));
  }
}
