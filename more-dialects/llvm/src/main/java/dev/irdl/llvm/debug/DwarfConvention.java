package dev.irdl.llvm.debug;

import dev.irdl.annotation.EnumDef;

/** The calling conventions of DWARF, named as its standard and its vendors name them. */
@EnumDef(verbatim = true)
public enum DwarfConvention {
  DW_CC_normal,
  DW_CC_program,
  DW_CC_nocall,
  DW_CC_pass_by_reference,
  DW_CC_pass_by_value,
  DW_CC_GNU_renesas_sh,
  DW_CC_GNU_borland_fastcall_i386,
  DW_CC_BORLAND_safecall,
  DW_CC_BORLAND_stdcall,
  DW_CC_BORLAND_pascal,
  DW_CC_BORLAND_msfastcall,
  DW_CC_BORLAND_msreturn,
  DW_CC_BORLAND_thiscall,
  DW_CC_BORLAND_fastcall,
  DW_CC_LLVM_vectorcall,
  DW_CC_LLVM_Win64,
  DW_CC_LLVM_X86_64SysV,
  DW_CC_LLVM_AAPCS,
  DW_CC_LLVM_AAPCS_VFP,
  DW_CC_LLVM_IntelOclBicc,
  DW_CC_LLVM_SpirFunction,
  DW_CC_LLVM_DeviceKernel,
  DW_CC_LLVM_Swift,
  DW_CC_LLVM_PreserveMost,
  DW_CC_LLVM_PreserveAll,
  DW_CC_LLVM_X86RegCall,
  DW_CC_LLVM_M68kRTD,
  DW_CC_LLVM_PreserveNone,
  DW_CC_LLVM_RISCVVectorCall,
  DW_CC_LLVM_SwiftTail,
  DW_CC_LLVM_RISCVVLSCall,
  DW_CC_GDB_IBM_OpenCL
}
