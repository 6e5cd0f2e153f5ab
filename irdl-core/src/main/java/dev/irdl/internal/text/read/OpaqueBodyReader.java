package dev.irdl.internal.text.read;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.StringAttr;
import dev.irdl.internal.text.Ascii;
import dev.irdl.spi.attribute.DataAttr;
import dev.irdl.spi.attribute.OpaqueBody;
import java.util.ArrayList;
import java.util.List;

/** Finds the aliases and resources that the body of an unregistered type or attribute names. */
final class OpaqueBodyReader {
  private static final String RESOURCE = "dense_resource";

  private OpaqueBodyReader() {}

  /** Returns the body in a range whose strings are known to be closed. */
  static OpaqueBody read(AttributeReader attributes, int from, int to) {
    List<OpaqueBody.Reference> references = new ArrayList<>(0);
    byte[] bytes = attributes.lexer.bytes();
    int at = from;
    while (at < to) {
      int start = at++;
      Attribute target = null;
      if (bytes[start] == '"') {
        at = attributes.lexer.endOfString(at);
      } else if (bytes[start] == '#' || bytes[start] == '!') {
        while (at < to && Ascii.isName(bytes[at])) {
          at++;
        }
        target = bytes[at] == '<' ? null : attributes.aliases.useIfDefined(start, at);
      } else if (bytes[start] == '<' && followsResourceKeyword(attributes, from, start)) {
        start = at;
        at =
            bytes[start] == '"'
                ? attributes.lexer.endOfString(start + 1)
                : attributes.lexer.endOfWord(start);
        if (bytes[at] == '>' && (bytes[start] == '"' || Ascii.isWordStart(bytes[start]))) {
          attributes.lexer.moveTo(start);
          target = DataAttr.of(attributes.resource());
        }
      }
      if (target != null) {
        references.add(new OpaqueBody.Reference(start - from, at - from, target));
      }
    }
    return new OpaqueBody(StringAttr.of(bytes, from, to), references);
  }

  private static boolean followsResourceKeyword(AttributeReader attributes, int from, int bracket) {
    int word = bracket - RESOURCE.length();
    return word >= from
        && attributes.lexer.bytes()[word] == 'd'
        && !Ascii.isWord(attributes.lexer.bytes()[word - 1])
        && attributes.lexer.text(word, bracket).equals(RESOURCE);
  }
}
