package dev.irdl.llvm.debug;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** What is true of a function of the source. */
@EnumDef(flags = true, separator = "|", quoted = true, width = 32)
public enum SubprogramFlag {
  /** It is virtual. */
  @Case(name = "Virtual")
  VIRTUAL,
  /** It is virtual and has no body. */
  @Case(name = "PureVirtual")
  PURE_VIRTUAL,
  /** Other units cannot call it. */
  @Case(name = "LocalToUnit")
  LOCAL_TO_UNIT,
  /** This is its definition. */
  @Case(name = "Definition")
  DEFINITION,
  /** It has been optimized. */
  @Case(name = "Optimized")
  OPTIMIZED,
  /** It is pure, in Fortran. */
  @Case(name = "Pure")
  PURE,
  /** It is elemental, in Fortran. */
  @Case(name = "Elemental")
  ELEMENTAL,
  /** It is recursive, in Fortran. */
  @Case(name = "Recursive")
  RECURSIVE,
  /** The program starts with it. */
  @Case(name = "MainSubprogram")
  MAIN_SUBPROGRAM,
  /** It is deleted, in C++. */
  @Case(name = "Deleted")
  DELETED,
  /** It is a direct method of Objective-C. */
  @Case(name = "ObjCDirect", value = 0x800)
  OBJC_DIRECT
}
