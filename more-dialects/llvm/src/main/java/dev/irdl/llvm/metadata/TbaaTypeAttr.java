package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.llvm.internal.TbaaMembers;
import java.util.List;

/** A type of the source language. */
@AttrDef(name = "tbaa_type_desc", format = "`<` struct(params) `>`")
public abstract class TbaaTypeAttr implements TbaaNode {
  /** Its name. */
  public abstract String id();

  /** Its fields, or for a scalar its parent. */
  @Parameter(storage = TbaaMembers.class)
  public abstract List<TbaaMemberAttr> members();
}
