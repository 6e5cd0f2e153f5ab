package example.wide.parts;

import dev.irdl.annotation.Property;
import dev.irdl.ir.OpInterface;
import java.util.Set;

public interface MayWrap extends OpInterface {
  @Property(isNative = true)
  Set<Wrap> wrap();
}
