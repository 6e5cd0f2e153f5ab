package dev.irdl.llvm.metadata;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.llvm.internal.Unsigned64;
import java.util.List;
import java.util.Optional;

/** The totals of the profile that a module was compiled with. */
@AttrDef(name = "profile_summary", format = "`<` struct(elements(params)) `>`")
public abstract class ProfileSummaryAttr implements Attribute {
  /** How it was taken. */
  public abstract ProfileFormat format();

  /** The sum of all counters. */
  @Parameter(name = "total_count", storage = Unsigned64.class)
  public abstract long totalCount();

  /** The greatest counter. */
  @Parameter(name = "max_count", storage = Unsigned64.class)
  public abstract long maxCount();

  /** The greatest that is not at a function's entry. */
  @Parameter(name = "max_internal_count", storage = Unsigned64.class)
  public abstract long maxInternalCount();

  /** The greatest at a function's entry. */
  @Parameter(name = "max_function_count", storage = Unsigned64.class)
  public abstract long maxFunctionCount();

  /** The number of counters. */
  @Parameter(name = "num_counts", storage = Unsigned64.class)
  public abstract long counters();

  /** The number of functions. */
  @Parameter(name = "num_functions", storage = Unsigned64.class)
  public abstract long functions();

  /** One if it covers only part of the program, and else zero. */
  @Parameter(name = "is_partial_profile", storage = Unsigned64.class)
  public abstract Optional<Long> isPartial();

  /** The share that it covers. */
  @Parameter(name = "partial_profile_ratio")
  public abstract Optional<FloatAttr> partialRatio();

  /** How the counts are distributed. */
  @Parameter(name = "detailed_summary")
  public abstract List<ProfileCutOffAttr> cutOffs();
}
