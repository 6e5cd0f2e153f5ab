package example.calc.dialect;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Type;

/** The type of every value of the language: {@code !calc.number}. */
@AttrDef(name = "number")
public abstract class NumberType implements Type {}
