package dev.irdl.processor.read;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** An error in a definition. Its message says how to mend it. */
final class Mistake extends RuntimeException {
  private static final long serialVersionUID = 1;

  final transient Element element;
  final transient @Nullable AnnotationMirror annotation;
  final transient @Nullable AnnotationValue value;

  /** The definition to name in the message, if the error is in a format that it inherits. */
  transient @Nullable Element inheritor;

  Mistake(Element element, String message) {
    this(element, null, null, message);
  }

  Mistake(
      Element element,
      @Nullable AnnotationMirror annotation,
      @Nullable AnnotationValue value,
      String message) {
    super(message);
    this.element = element;
    this.annotation = annotation;
    this.value = value;
  }
}
