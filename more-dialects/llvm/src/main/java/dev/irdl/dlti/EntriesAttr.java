package dev.irdl.dlti;

import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.Slot;
import dev.irdl.syntax.TokenKind;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Facts under distinct keys, which are written as {@code <i32 = 4, "name" = 1>}. */
public abstract class EntriesAttr implements Attribute {
  static final String FORMAT = "`<` custom<Entries>($entries) `>`";

  /** The facts. */
  public abstract List<EntryAttr> entries();

  /** Returns the fact about a type, or under a {@link StringAttr}. */
  public Optional<Attribute> get(Attribute key) {
    for (EntryAttr entry : entries()) {
      if (entry.key().equals(key)) {
        return Optional.of(entry.value());
      }
    }
    return Optional.empty();
  }

  @Override
  public void verify(Verification check) {

    Set<Attribute> keys = new HashSet<>();
    for (EntryAttr entry : entries()) {
      check.require(
          !(entry.key() instanceof StringAttr name && name.length() == 0),
          "cannot have an empty key");
      check.require(keys.add(entry.key()), "repeats the key %s", entry.key());
    }
  }

  void requireNamedKeys(Verification check) {
    for (EntryAttr entry : entries()) {
      check.require(
          entry.key() instanceof StringAttr, "needs strings as keys, but has %s", entry.key());
    }
  }

  @Parse("Entries")
  static void parseEntries(AttrParser parser, Slot<List<EntryAttr>> entries) {
    entries.set(parser.at(">") ? List.of() : parser.list(() -> parseEntry(parser)));
  }

  private static EntryAttr parseEntry(AttrParser parser) {
    if (parser.peek() == TokenKind.ATTRIBUTE_NAME) {
      return parser.attribute(EntryAttr.class);
    }
    Attribute key = parser.peek() == TokenKind.STRING ? parser.string() : parser.type();
    parser.expect("=");
    return Dlti.entryAttr(key, parser.attribute());
  }

  @Print("Entries")
  static void printEntries(AttrPrinter printer, List<EntryAttr> entries) {
    printer.list(entries, entry -> printer.print(entry.key()).print(" = ").print(entry.value()));
  }
}
