package dev.irdl.spi.rewrite;

import dev.irdl.ir.OpInterface;
import dev.irdl.rewrite.Pattern;
import java.util.List;

/**
 * An op with patterns that simplify it. The processor implements this from {@code @Canonicalize}
 * methods.
 */
public interface HasCanonicalForms extends OpInterface {
  /** Returns the patterns, which are the same for every op of this class. */
  List<Pattern> canonicalForms();
}
