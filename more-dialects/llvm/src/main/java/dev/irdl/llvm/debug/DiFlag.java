package dev.irdl.llvm.debug;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;
import java.util.Set;

/** What is true of a type, a member or a variable. */
@EnumDef(flags = true, separator = "|", none = "Zero", quoted = true, width = 32)
public enum DiFlag {
  /** The low bit of the access level. */
  @Case(name = "Bit0")
  BIT0,
  /** The high bit of the access level. */
  @Case(name = "Bit1")
  BIT1,
  /** It is only declared. */
  @Case(name = "FwdDecl")
  FWD_DECL,
  /** It is a block of Apple's C. */
  @Case(name = "AppleBlock")
  APPLE_BLOCK,
  /** This has no meaning. */
  @Case(name = "ReservedBit4")
  RESERVED_BIT4,
  /** It is virtual. */
  @Case(name = "Virtual")
  VIRTUAL,
  /** The compiler made it up. */
  @Case(name = "Artificial")
  ARTIFICIAL,
  /** It is an explicit constructor. */
  @Case(name = "Explicit")
  EXPLICIT,
  /** It has a prototype. */
  @Case(name = "Prototyped")
  PROTOTYPED,
  /** It is a complete class of Objective-C. */
  @Case(name = "ObjcClassComplete")
  OBJC_CLASS_COMPLETE,
  /** It is {@code this}. */
  @Case(name = "ObjectPointer")
  OBJECT_POINTER,
  /** It is a vector. */
  @Case(name = "Vector")
  VECTOR,
  /** It is a static member. */
  @Case(name = "StaticMember")
  STATIC_MEMBER,
  /** It is a method for lvalues. */
  @Case(name = "LValueReference")
  LVALUE_REFERENCE,
  /** It is a method for rvalues. */
  @Case(name = "RValueReference")
  RVALUE_REFERENCE,
  /** Its names are visible around it. */
  @Case(name = "ExportSymbols")
  EXPORT_SYMBOLS,
  /** It has an inheritance model of Microsoft's. MLIR gives all three this bit. */
  @Case(name = "SingleInheritance")
  SINGLE_INHERITANCE,
  /** It is a virtual method that overrides none. */
  @Case(name = "IntroducedVirtual", value = 0x40000)
  INTRODUCED_VIRTUAL,
  /** It is a bit field. */
  @Case(name = "BitField", value = 0x80000)
  BIT_FIELD,
  /** It never returns. */
  @Case(name = "NoReturn", value = 0x100000)
  NO_RETURN,
  /** It is passed by value. */
  @Case(name = "TypePassByValue", value = 0x400000)
  TYPE_PASS_BY_VALUE,
  /** It is passed by reference. */
  @Case(name = "TypePassByReference", value = 0x800000)
  TYPE_PASS_BY_REFERENCE,
  /** It is a scoped enum. */
  @Case(name = "EnumClass", value = 0x1000000)
  ENUM_CLASS,
  /** It is a thunk. */
  @Case(name = "Thunk", value = 0x2000000)
  THUNK,
  /** It is a class that is not trivial. */
  @Case(name = "NonTrivial", value = 0x4000000)
  NON_TRIVIAL,
  /** Its most significant byte is first. */
  @Case(name = "BigEndian", value = 0x8000000)
  BIG_ENDIAN,
  /** Its least significant byte is first. */
  @Case(name = "LittleEndian", value = 0x10000000)
  LITTLE_ENDIAN,
  /** All calls in it have debug information. */
  @Case(name = "AllCallsDescribed", value = 0x20000000)
  ALL_CALLS_DESCRIBED;

  /** Only its class may use it. */
  @Case(name = "Private")
  public static final Set<DiFlag> PRIVATE = Set.of(BIT0);

  /** Its class and the subclasses may use it. */
  @Case(name = "Protected")
  public static final Set<DiFlag> PROTECTED = Set.of(BIT1);

  /** Anyone may use it. */
  @Case(name = "Public")
  public static final Set<DiFlag> PUBLIC = Set.of(BIT0, BIT1);

  /** Another name of {@link #SINGLE_INHERITANCE}. */
  @Case(name = "MultipleInheritance")
  public static final Set<DiFlag> MULTIPLE_INHERITANCE = Set.of(SINGLE_INHERITANCE);

  /** Another name of {@link #SINGLE_INHERITANCE}. */
  @Case(name = "VirtualInheritance")
  public static final Set<DiFlag> VIRTUAL_INHERITANCE = Set.of(SINGLE_INHERITANCE);
}
