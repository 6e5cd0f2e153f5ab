package dev.irdl.spi.syntax;

import dev.irdl.attribute.Attribute;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.List;

/** The text of one kind of type or attribute: all that follows its name, but for its own type. */
public interface AttrSyntax {
  /** Reads an instance. */
  Attribute parse(AttrParser parser);

  /** Writes an instance. */
  void print(Attribute attribute, AttrPrinter printer);

  /**
   * Returns the tokens that start this text, if it is <em>bare</em>: it has no angle brackets
   * around it, and can still stand without its name, as the {@code slt} of {@code
   * #index<cmp_predicate slt>} does. The list is empty for any other text.
   */
  default List<String> bareStarts() {
    return List.of();
  }

  /** Returns whether one of the {@link #bareStarts} is next. */
  default boolean isBareNext(AttrParser parser) {
    return false;
  }
}
