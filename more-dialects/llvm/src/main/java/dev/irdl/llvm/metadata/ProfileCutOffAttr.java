package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute;
import dev.irdl.llvm.internal.Unsigned32;
import dev.irdl.llvm.internal.Unsigned64;

/** The hottest counters that make up some share of a profile. */
@AttrDef(name = "profile_summary_detailed", format = "`<` struct(params) `>`")
public abstract class ProfileCutOffAttr implements Attribute {
  /** The share, in millionths. */
  @Parameter(name = "cut_off", storage = Unsigned32.class)
  public abstract long cutOff();

  /** The least of those counters. */
  @Parameter(name = "min_count", storage = Unsigned64.class)
  public abstract long minCount();

  /** How many they are. */
  @Parameter(name = "num_counts", storage = Unsigned32.class)
  public abstract long counters();
}
