package example.calc.dialect;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Type;

/** An array of numbers: {@code !calc.array}. */
@AttrDef(name = "array")
public abstract class ArrayType implements Type {}
