package dev.irdl.rewrite;

import java.util.List;
import dev.irdl.ir.OpInterface;

/** An op with patterns that simplify it. The processor implements this from {@code @Canonicalize} methods. */
public interface HasCanonicalForms extends OpInterface {
  /** Returns the patterns, which are the same for every op of this definition. */
  List<Pattern> canonicalForms();
}
