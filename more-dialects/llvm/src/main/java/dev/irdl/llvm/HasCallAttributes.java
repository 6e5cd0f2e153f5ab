package dev.irdl.llvm;

import dev.irdl.annotation.Property;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.ir.OpInterface;
import java.util.List;
import java.util.Optional;

/** A call, or an intrinsic, that can say more about its arguments and its result. */
public interface HasCallAttributes extends OpInterface {
  /** One dictionary for each argument. */
  @Property(name = "arg_attrs")
  Optional<List<DictionaryAttr>> argumentAttributes();

  /** One dictionary for the result, if there is one. */
  @Property(name = "res_attrs")
  Optional<List<DictionaryAttr>> resultAttributes();
}
