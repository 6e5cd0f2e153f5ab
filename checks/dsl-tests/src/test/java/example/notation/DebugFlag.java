package example.notation;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;
import java.util.Set;

/** Flags with groups, one of which holds the others. */
// snippet: groups
@EnumDef(flags = true, separator = "|", none = "zero", quoted = true)
public enum DebugFlag {
  BIT0,
  BIT1,
  VIRTUAL;

  @Case public static final Set<DebugFlag> PRIVATE = Set.of(BIT0);
  @Case public static final Set<DebugFlag> PUBLIC = Set.of(BIT0, BIT1);
}
// end snippet
