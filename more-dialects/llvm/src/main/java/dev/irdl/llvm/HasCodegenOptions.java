package dev.irdl.llvm;

import dev.irdl.annotation.Property;
import dev.irdl.ir.OpInterface;
import dev.irdl.llvm.attribute.FramePointer;
import dev.irdl.llvm.attribute.TargetFeaturesAttr;
import dev.irdl.llvm.attribute.UnwindTable;
import dev.irdl.llvm.attribute.VScaleRangeAttr;
import dev.irdl.llvm.attribute.VecTypeHintAttr;
import java.util.List;
import java.util.Optional;

/** How a function is to be compiled: for which processor, with which floats and which frame. */
public interface HasCodegenOptions extends OpInterface {
  /** The processor whose instructions it may use. */
  @Property(name = "target_cpu")
  Optional<String> targetCpu();

  /** The processor that it is tuned for. */
  @Property(name = "tune_cpu")
  Optional<String> tuneCpu();

  /** The extensions that it may or may not use. */
  @Property(name = "target_features")
  Optional<TargetFeaturesAttr> targetFeatures();

  /** The width of the vectors to aim for, in bits. */
  @Property(name = "prefer_vector_width")
  Optional<String> preferVectorWidth();

  /** The bounds of the factor by which the hardware scales vectors. */
  @Property(name = "vscale_range")
  Optional<VScaleRangeAttr> vscaleRange();

  /** Whether it keeps a frame pointer. */
  @Property(name = "frame_pointer")
  Optional<FramePointer> framePointer();

  /** Where its unwind table must be valid. */
  @Property(name = "uwtable_kind")
  Optional<UnwindTable> uwtableKind();

  /** The name of the collector whose roots it keeps. */
  @Property
  Optional<String> garbageCollector();

  /** Whether it must not be optimized. */
  @Property(name = "optimize_none")
  boolean optimizeNone();

  /** How often a profile saw it run. */
  @Property(name = "function_entry_count")
  Optional<Long> functionEntryCount();

  /** The function that is called when it starts. */
  @Property(name = "instrument_function_entry")
  Optional<String> instrumentFunctionEntry();

  /** The function that is called when it ends. */
  @Property(name = "instrument_function_exit")
  Optional<String> instrumentFunctionExit();

  /** Whether it may assume that no float is infinite. */
  @Property(name = "no_infs_fp_math")
  Optional<Boolean> noInfsFpMath();

  /** Whether it may assume that no float is a NaN. */
  @Property(name = "no_nans_fp_math")
  Optional<Boolean> noNansFpMath();

  /** Whether the sign of a zero does not matter. */
  @Property(name = "no_signed_zeros_fp_math")
  Optional<Boolean> noSignedZerosFpMath();

  /** How it treats subnormal floats. */
  @Property(name = "denormal_fp_math")
  Optional<String> denormalFpMath();

  /** How it treats subnormals of {@code f32}, if that differs. */
  @Property(name = "denormal_fp_math_f32")
  Optional<String> denormalFpMathF32();

  /** When operations on floats may be fused. */
  @Property(name = "fp_contract")
  Optional<String> fpContract();

  /** Which divisions and roots may be estimated. */
  @Property(name = "reciprocal_estimates")
  Optional<String> reciprocalEstimates();

  /** Whether it is called in Arm's streaming mode. */
  @Property(name = "arm_streaming")
  boolean armStreaming();

  /** Whether it enters that mode itself. */
  @Property(name = "arm_locally_streaming")
  boolean armLocallyStreaming();

  /** Whether it can be called in or out of that mode. */
  @Property(name = "arm_streaming_compatible")
  boolean armStreamingCompatible();

  /** Whether it starts with a new ZA array. */
  @Property(name = "arm_new_za")
  boolean armNewZa();

  /** Whether it reads its caller's ZA array. */
  @Property(name = "arm_in_za")
  boolean armInZa();

  /** Whether it writes that array. */
  @Property(name = "arm_out_za")
  boolean armOutZa();

  /** Whether it reads and writes that array. */
  @Property(name = "arm_inout_za")
  boolean armInoutZa();

  /** Whether it leaves that array as it is. */
  @Property(name = "arm_preserves_za")
  boolean armPreservesZa();

  /** The type that an OpenCL kernel mostly computes with. */
  @Property(name = "vec_type_hint")
  Optional<VecTypeHintAttr> vecTypeHint();

  /** The likely size of a kernel's workgroups. */
  @Property(name = "work_group_size_hint")
  Optional<List<Integer>> workGroupSizeHint();

  /** The size that its workgroups must have. */
  @Property(name = "reqd_work_group_size")
  Optional<List<Integer>> reqdWorkGroupSize();

  /** The size that its subgroups must have. */
  @Property(name = "intel_reqd_sub_group_size")
  Optional<Integer> intelReqdSubGroupSize();
}
