package dev.irdl.memref;

import dev.irdl.annotation.EnumDef;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;

/** How an {@link AtomicRmwOp} combines the stored element with its operand. */
@EnumDef
public enum AtomicKind {
  /** Adds floats. */
  ADDF,
  /** Adds integers. */
  ADDI,
  /** Keeps the bits that both have. */
  ANDI,
  /** Stores the operand. */
  ASSIGN,
  /** Keeps the greater float, or NaN if either is one. */
  MAXIMUMF,
  /** Keeps the greater float, passing over a NaN. */
  MAXNUMF,
  /** Keeps the greater signed integer. */
  MAXS,
  /** Keeps the greater unsigned integer. */
  MAXU,
  /** Keeps the lesser float, or NaN if either is one. */
  MINIMUMF,
  /** Keeps the lesser float, passing over a NaN. */
  MINNUMF,
  /** Keeps the lesser signed integer. */
  MINS,
  /** Keeps the lesser unsigned integer. */
  MINU,
  /** Multiplies floats. */
  MULF,
  /** Multiplies integers. */
  MULI,
  /** Keeps the bits that either has. */
  ORI,
  /** Keeps the bits that just one has. */
  XORI;

  boolean appliesTo(Type element) {
    return switch (this) {
      // MLIR reads maxnumf and minnumf on integers too.
      case ASSIGN, MAXNUMF, MINNUMF -> true;
      case ADDF, MAXIMUMF, MINIMUMF, MULF -> element instanceof FloatType;
      case ADDI, ANDI, MAXS, MAXU, MINS, MINU, MULI, ORI, XORI -> element instanceof IntegerType;
    };
  }
}
