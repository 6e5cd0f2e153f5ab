package dev.irdl.llvm.debug;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** How much debug information is written. */
@EnumDef
public enum EmissionKind {
  /** Nothing. */
  @Case(name = "None")
  NONE,
  /** All of it. */
  @Case(name = "Full")
  FULL,
  /** Only lines. */
  @Case(name = "LineTablesOnly")
  LINE_TABLES_ONLY,
  /** Only the assembler's directives for lines. */
  @Case(name = "DebugDirectivesOnly")
  DEBUG_DIRECTIVES_ONLY
}
