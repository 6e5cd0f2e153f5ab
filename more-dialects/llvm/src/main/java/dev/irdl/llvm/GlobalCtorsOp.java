package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Attribute;
import dev.irdl.storage.FlatSymbolRef;
import java.util.List;

/** Lists the functions that run before {@code main}, those of a low priority first. */
@OpDef(
    name = "mlir.global_ctors",
    format =
        "`ctors` `=` $ctors `,` `priorities` `=` qualified($priorities) `,` `data` `=` $data attr-dict")
public abstract class GlobalCtorsOp extends StructorsOp {
  /** Their names. */
  @Property(name = "ctors", storage = FlatSymbolRef.class)
  public abstract List<String> functions();

  @Override
  Attribute functionList() {
    return getAttribute("ctors").orElseThrow();
  }
}
