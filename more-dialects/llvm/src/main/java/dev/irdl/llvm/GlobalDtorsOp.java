package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.Attribute;
import dev.irdl.storage.FlatSymbolRef;
import java.util.List;

/** Lists the functions that run when the program ends, those of a low priority last. */
@OpDef(
    name = "mlir.global_dtors",
    format =
        "`dtors` `=` $dtors `,` `priorities` `=` qualified($priorities) `,` `data` `=` $data attr-dict")
public abstract class GlobalDtorsOp extends StructorsOp {
  /** Their names. */
  @Property(name = "dtors", storage = FlatSymbolRef.class)
  public abstract List<String> functions();

  @Override
  Attribute functionList() {
    return getAttribute("dtors").orElseThrow();
  }
}
