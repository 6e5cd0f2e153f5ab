package dev.irdl.spi.format;

import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Constraint;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.storage.FlagStorage;
import dev.irdl.spi.storage.ListStorage;
import dev.irdl.spi.storage.Storages;
import dev.irdl.spi.syntax.AttrSyntax;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.TokenKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules for {@linkplain AttrSyntax#bareStarts bare} text, which stands in another format with
 * neither its name nor angle brackets to say where it starts and ends.
 */
final class BareText {
  private BareText() {}

  /** Returns the tokens that start the text of a format, or none if it cannot be bare. */
  static List<String> startsOf(List<Element> format, Signature signature) {
    Element first = null;
    Element last = null;
    for (Element element : format) {
      if (!(element instanceof Element.Whitespace)) {
        first = first == null ? element : first;
        last = element;
      }
    }
    if (last == null || !hasClearEnd(last, signature)) {
      return List.of();
    }
    if (first instanceof Element.Literal literal) {
      // Other punctuation could continue what comes before, as a comma continues a list.
      boolean opens = FormatReader.isKeyword(literal.text()) || "([{".contains(literal.text());
      return opens ? List.of(literal.text()) : List.of();
    }
    // A parameter that starts with '#' or '!' would be taken for the name.
    Storage<?> storage = requiredScalar(first, signature);
    return storage != null && Storages.isPlain(storage) ? FirstTokens.of(storage) : List.of();
  }

  /** Returns whether an element never reads on into the text after it, or joins with that text. */
  private static boolean hasClearEnd(Element last, Signature signature) {
    if (last instanceof Element.Literal literal) {
      return !literal.text().equals("-") && !literal.text().equals("/");
    }
    Storage<?> storage = requiredScalar(last, signature);
    return storage != null
        && Storages.isStock(storage)
        && !storage.mayEndInType()
        && !(storage instanceof FlagStorage)
        && (Storages.isPlain(storage) || storage.firstToken() == Storage.FirstToken.TYPE);
  }

  /** Returns the storage of a parameter that is always written and is no list, or else null. */
  private static @Nullable Storage<?> requiredScalar(
      @Nullable Element element, Signature signature) {
    Member member =
        element instanceof Element.Variable variable ? signature.find(variable.name()) : null;
    return member == null || !member.isSingle() || member.storage() instanceof ListStorage
        ? null
        : member.storage();
  }

  /** Returns the tokens that start the bare text of a definition, if it has any. */
  static List<String> startsOf(@Nullable AttrDefinition definition) {
    return definition instanceof AttrSyntax syntax ? syntax.bareStarts() : List.of();
  }

  /** Returns whether a storage writes bare text, for itself or for the elements of its list. */
  static boolean isWrittenBy(Storage<?> storage) {
    return storage instanceof ListStorage<?> list
        ? isWrittenBy(list.element())
        : !startsOf(Storages.strippedDefinition(storage)).isEmpty();
  }

  /** Returns a storage for the same attributes that writes their names before any bare text. */
  static Storage<?> withNames(Storage<?> storage) {
    if (!isWrittenBy(storage)) {
      return storage;
    }
    return storage instanceof ListStorage<?> list
        ? Storages.array(withNames(list.element()))
        : new Named(storage);
  }

  private record Named(Storage<?> bare) implements Storage<Attribute> {
    @Override
    public Constraint constraint() {
      return bare.constraint();
    }

    @Override
    public Attribute encode(Attribute value) {
      return value;
    }

    @Override
    public Attribute decode(Attribute attribute) {
      return attribute;
    }

    @Override
    public Attribute parse(AttrParser parser) {
      return bare.parse(parser);
    }

    @Override
    public boolean isNext(AttrParser parser) {
      return parser.peek() == TokenKind.ATTRIBUTE_NAME || parser.peek() == TokenKind.TYPE_NAME;
    }
  }
}
