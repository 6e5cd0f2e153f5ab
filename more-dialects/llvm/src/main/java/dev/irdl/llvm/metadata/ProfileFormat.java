package dev.irdl.llvm.metadata;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** How a profile was taken. */
@EnumDef
public enum ProfileFormat {
  /** By sampling. */
  @Case(name = "SampleProfile")
  SAMPLE_PROFILE,
  /** By counters. */
  @Case(name = "InstrProf")
  INSTR_PROF,
  /** By counters that tell callers apart. */
  @Case(name = "CSInstrProf")
  CS_INSTR_PROF
}
