package dev.irdl.llvm.debug;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** How DWARF reads the bits of a basic type, named as its standard and its vendors name them. */
@EnumDef(verbatim = true)
public enum DwarfEncoding {
  @Case(value = 0x01)
  DW_ATE_address,
  @Case(value = 0x02)
  DW_ATE_boolean,
  @Case(value = 0x03)
  DW_ATE_complex_float,
  @Case(value = 0x04)
  DW_ATE_float,
  @Case(value = 0x05)
  DW_ATE_signed,
  @Case(value = 0x06)
  DW_ATE_signed_char,
  @Case(value = 0x07)
  DW_ATE_unsigned,
  @Case(value = 0x08)
  DW_ATE_unsigned_char,
  @Case(value = 0x09)
  DW_ATE_imaginary_float,
  @Case(value = 0x0a)
  DW_ATE_packed_decimal,
  @Case(value = 0x0b)
  DW_ATE_numeric_string,
  @Case(value = 0x0c)
  DW_ATE_edited,
  @Case(value = 0x0d)
  DW_ATE_signed_fixed,
  @Case(value = 0x0e)
  DW_ATE_unsigned_fixed,
  @Case(value = 0x0f)
  DW_ATE_decimal_float,
  @Case(value = 0x10)
  DW_ATE_UTF,
  @Case(value = 0x11)
  DW_ATE_UCS,
  @Case(value = 0x12)
  DW_ATE_ASCII,
  @Case(value = 0x81)
  DW_ATE_HP_complex_float,
  @Case(value = 0x82)
  DW_ATE_HP_float128,
  @Case(value = 0x83)
  DW_ATE_HP_complex_float128,
  @Case(value = 0x84)
  DW_ATE_HP_floathpintel,
  @Case(value = 0x85)
  DW_ATE_HP_imaginary_float90,
  @Case(value = 0x86)
  DW_ATE_HP_imaginary_float128
}
