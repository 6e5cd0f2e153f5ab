package dev.irdl.processor.model;

import java.util.List;
import javax.lang.model.element.ExecutableElement;

/** The custom syntax of an op, a type or an attribute. */
public sealed interface SyntaxModel {
  /**
   * A format.
   *
   * @param format its text
   * @param directives the methods for each use of a custom directive, in order
   */
  record Format(String format, List<Methods> directives) implements SyntaxModel {}

  /**
   * A pair of methods.
   *
   * @param parse the one that reads
   * @param print the one that writes
   */
  record Methods(ExecutableElement parse, ExecutableElement print) implements SyntaxModel {}
}
