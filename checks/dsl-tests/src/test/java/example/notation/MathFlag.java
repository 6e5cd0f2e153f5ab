package example.notation;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;
import java.util.Set;

/** Flags with a group and a keyword for all of them. */
@EnumDef(name = "math", flags = true, all = "fast")
public enum MathFlag {
  REASSOC,
  NNAN,
  NINF,
  NSZ;

  @Case(name = "finite")
  public static final Set<MathFlag> ONLY_FINITE = Set.of(NNAN, NINF);
}
