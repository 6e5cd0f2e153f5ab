package dev.irdl.llvm.attribute;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;

/** How a call passes its arguments and its result. */
@EnumDef(name = "cconv")
public enum CallingConvention {
  /** The C convention of the target. */
  @Case(name = "ccc")
  C,
  /** Whatever is fastest. */
  @Case(name = "fastcc")
  FAST,
  /** For functions that are seldom called. */
  @Case(name = "coldcc")
  COLD,
  /** Of the Glasgow Haskell Compiler. */
  @Case(name = "cc_10")
  GHC,
  /** Of Erlang's HiPE. */
  @Case(name = "cc_11")
  HIPE,
  /** For patch points, with arguments in any registers. */
  @Case(name = "anyregcc")
  ANY_REG,
  /** The callee saves most registers. */
  @Case(name = "preserve_mostcc")
  PRESERVE_MOST,
  /** The callee saves nearly all registers. */
  @Case(name = "preserve_allcc")
  PRESERVE_ALL,
  /** Of Swift. */
  @Case(name = "swiftcc")
  SWIFT,
  /** For the accessors of C++ thread-locals. */
  @Case(name = "cxx_fast_tlscc")
  CXX_FAST_TLS,
  /** Tail calls are always optimized. */
  @Case(name = "tailcc")
  TAIL,
  /** For the check of Windows' Control Flow Guard. */
  @Case(name = "cfguard_checkcc")
  CFGUARD_CHECK,
  /** Of Swift, with guaranteed tail calls. */
  @Case(name = "swifttailcc")
  SWIFT_TAIL,
  /** Win32's stdcall. */
  @Case(name = "x86_stdcallcc")
  X86_STDCALL,
  /** Win32's fastcall. */
  @Case(name = "x86_fastcallcc")
  X86_FASTCALL,
  /** Arm's old standard. */
  @Case(name = "arm_apcscc")
  ARM_APCS,
  /** Arm's standard, with floats in integer registers. */
  @Case(name = "arm_aapcscc")
  ARM_AAPCS,
  /** Arm's standard, with floats in their own registers. */
  @Case(name = "arm_aapcs_vfpcc")
  ARM_AAPCS_VFP,
  /** For interrupt handlers of the MSP430. */
  @Case(name = "msp430_intrcc")
  MSP430_INTERRUPT,
  /** Win32's thiscall. */
  @Case(name = "x86_thiscallcc")
  X86_THISCALL,
  /** For PTX kernels. */
  @Case(name = "ptx_kernelcc")
  PTX_KERNEL,
  /** For other PTX functions. */
  @Case(name = "ptx_devicecc")
  PTX_DEVICE,
  /** For SPIR functions that are no kernels. */
  @Case(name = "spir_funccc")
  SPIR_FUNC,
  /** For SPIR kernels. */
  @Case(name = "spir_kernelcc")
  SPIR_KERNEL,
  /** For Intel's OpenCL built-ins. */
  @Case(name = "intel_ocl_bicc")
  INTEL_OCL_BUILTIN,
  /** System V's on x86-64. */
  @Case(name = "x86_64_sysvcc")
  X86_64_SYSV,
  /** Windows' on 64 bits. */
  @Case(name = "win64cc")
  WIN64,
  /** Microsoft's vectorcall. */
  @Case(name = "x86_vectorcallcc")
  X86_VECTORCALL,
  /** Of the HipHop virtual machine. */
  @Case(name = "hhvmcc")
  HHVM,
  /** For that machine's calls to C. */
  @Case(name = "hhvm_ccc")
  HHVM_C,
  /** For interrupt handlers of x86. */
  @Case(name = "x86_intrcc")
  X86_INTERRUPT,
  /** For interrupt handlers of AVR. */
  @Case(name = "avr_intrcc")
  AVR_INTERRUPT,
  /** For AVR's run-time library. */
  @Case(name = "avr_builtincc")
  AVR_BUILTIN,
  /** For AMD's vertex shaders. */
  @Case(name = "amdgpu_vscc")
  AMDGPU_VS,
  /** For AMD's geometry shaders. */
  @Case(name = "amdgpu_gscc")
  AMDGPU_GS,
  /** For AMD's compute shaders. */
  @Case(name = "amdgpu_cscc")
  AMDGPU_CS,
  /** For AMD's kernels. */
  @Case(name = "amdgpu_kernelcc")
  AMDGPU_KERNEL,
  /** Intel's regcall. */
  @Case(name = "x86_regcallcc")
  X86_REGCALL,
  /** For AMD's hull shaders. */
  @Case(name = "amdgpu_hscc")
  AMDGPU_HS,
  /** For the MSP430's run-time library. */
  @Case(name = "msp430_builtincc")
  MSP430_BUILTIN,
  /** For AMD's vertex shaders before tessellation. */
  @Case(name = "amdgpu_lscc")
  AMDGPU_LS,
  /** For AMD's shaders before a geometry shader. */
  @Case(name = "amdgpu_escc")
  AMDGPU_ES,
  /** For AArch64's vector functions. */
  @Case(name = "aarch64_vectorcallcc")
  AARCH64_VECTOR,
  /** For AArch64's functions on scalable vectors. */
  @Case(name = "aarch64_sve_vectorcallcc")
  AARCH64_SVE_VECTOR,
  /** For Emscripten's invoke wrappers. */
  @Case(name = "wasm_emscripten_invokecc")
  WASM_EMSCRIPTEN_INVOKE,
  /** For functions that AMD's shaders call. */
  @Case(name = "amdgpu_gfxcc")
  AMDGPU_GFX,
  /** For interrupt handlers of the 68000. */
  @Case(name = "m68k_intrcc")
  M68K_INTERRUPT
}
