package dev.irdl.builtin.syntax;

import dev.irdl.assembly.OpParser;
import dev.irdl.attribute.DictionaryAttr;
import java.util.List;

/** The dictionary that may follow the regions of an op. */
public final class TrailingAttributes {
  /** The name of the property that holds the sizes of the groups of operands. */
  public static final String SEGMENT_SIZES = "operandSegmentSizes";

  private TrailingAttributes() {}

  /** Reads it, and refuses the entries that would overrule what the syntax before it has said. */
  public static DictionaryAttr parse(OpParser parser, List<String> given) {
    int position = parser.position();
    DictionaryAttr attributes = parser.optionalAttributes();
    for (String name : given) {
      if (attributes.get(name).isPresent()) {
        throw parser.error(
            position, "'" + name + "' is given by the op's syntax, so it cannot stand here too");
      }
    }
    return attributes;
  }
}
