package dev.irdl.llvm.attribute;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;
import java.util.Set;

/** What an address computation promises. If it is wrong, the address is poison. */
@EnumDef(flags = true, separator = "|", width = 32)
public enum GepFlag {
  /** The address stays within its object. It occurs only as part of {@link #INBOUNDS}. */
  INBOUNDS_FLAG,
  /** Adding the signed offsets does not wrap. */
  NUSW,
  /** Adding the offsets as unsigned numbers does not wrap. */
  NUW;

  /** The address stays within its object, and so does not wrap. */
  @Case public static final Set<GepFlag> INBOUNDS = Set.of(INBOUNDS_FLAG, NUSW);
}
