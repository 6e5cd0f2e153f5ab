package dev.irdl.internal.text.read;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Resource;
import dev.irdl.internal.text.Brackets;
import dev.irdl.internal.text.Lexer;
import dev.irdl.spi.attribute.DataAttr;
import dev.irdl.spi.attribute.OpaqueBody;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Reads the bodies that a definition keeps as text. Such text is compared as it is, so a file's
 * bodies that differ only in their layout all get the spelling of the first.
 */
final class KeptTextReader {
  /** An {@code x} after a size is a token, so that {@code 4xi8} and {@code 4 x i8} are alike. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "//.*|\"(?:[^\"\\\\]|\\\\.)*+\"|0x\\p{XDigit}++|\\d++|(?<=[\\d?\\]]\\s?)x|[\\w$.]++|\\S");

  private final AttributeReader attributes;
  private final Map<Key, String> spellings = new HashMap<>();

  private record Key(String definition, List<String> tokens) {}

  KeptTextReader(AttributeReader attributes) {
    this.attributes = attributes;
  }

  /** Reads the {@code <...>} of {@code #dialect.name<...>}, which may be absent. */
  String readBracketed(String definition, Consumer<Resource> resources) {
    Lexer lexer = attributes.lexer;
    int start = lexer.start();
    return lexer.at('<')
        ? read(definition, start, Brackets.end(lexer, start, true), resources)
        : "";
  }

  /** Reads up to the last bracket of {@code #dialect<name ...>}, which starts at a position. */
  String readAfterName(String definition, int position, Consumer<Resource> resources) {
    Lexer lexer = attributes.lexer;
    int open = lexer.skipBlanks(position + 1 + definition.indexOf('.'));
    int start = lexer.endOfWord(lexer.skipBlanks(open + 1));
    return read(definition, start, Brackets.end(lexer, open, true) - 1, resources);
  }

  /** Returns the text in a range with each alias spelt out, and reports the resources in it. */
  private String read(String definition, int start, int end, Consumer<Resource> resources) {
    Lexer lexer = attributes.lexer;
    StringBuilder text = new StringBuilder();
    int done = start;
    for (OpaqueBody.Reference each : OpaqueBodyReader.read(attributes, start, end).references()) {
      findResources(each.target(), resources);
      if (!(each.target() instanceof DataAttr)) {
        text.append(lexer.text(done, start + each.from())).append(each.target());
        done = start + each.to();
      }
    }
    String whole = text.append(lexer.text(done, end)).toString();
    lexer.moveTo(end);
    List<String> tokens =
        TOKEN
            .matcher(whole)
            .results()
            .map(MatchResult::group)
            .filter(token -> !token.startsWith("//"))
            .toList();
    return spellings.computeIfAbsent(new Key(definition, tokens), unused -> whole);
  }

  /** A walk would pass over the data that holds them. */
  private static void findResources(Attribute attribute, Consumer<Resource> resources) {
    if (attribute instanceof DataAttr data && data.value() instanceof Resource resource) {
      resources.accept(resource);
    }
    attribute.getParameters().forEach(each -> findResources(each, resources));
  }
}
