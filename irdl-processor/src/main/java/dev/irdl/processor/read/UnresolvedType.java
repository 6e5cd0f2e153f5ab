package dev.irdl.processor.read;

import javax.lang.model.element.Element;

/**
 * Thrown where a definition names a class that does not exist yet, and that a later round may
 * generate.
 */
public final class UnresolvedType extends RuntimeException {
  /** What to tell the user if no round generates the class. */
  public static final String ADVICE =
      "this names a class that does not exist; import or correct it";

  private static final long serialVersionUID = 1;

  private final transient Element element;

  UnresolvedType(Element element) {
    this.element = element;
  }

  /** Returns the element that names the class. */
  public Element element() {
    return element;
  }
}
