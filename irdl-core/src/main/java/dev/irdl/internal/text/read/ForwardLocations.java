package dev.irdl.internal.text.read;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Types;
import dev.irdl.internal.text.Lexer;
import dev.irdl.ir.Block;
import dev.irdl.ir.BlockArgument;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Walk;
import dev.irdl.syntax.TokenKind;
import java.util.Arrays;

/**
 * Stands in for location aliases that are used before they are defined, as debug info usually is. A
 * stand-in is a position in a file that no text can name, and its line is the offset of the use.
 */
final class ForwardLocations {
  private static final StringAttr PENDING = StringAttr.of("alias").withType(Types.I1);

  private final Lexer lexer;
  private final AttributeReader attributes;
  private int[] uses = {};
  private int count;

  ForwardLocations(AttributeReader attributes) {
    this.lexer = attributes.lexer;
    this.attributes = attributes;
  }

  /** Reads what stands inside the {@code loc(...)} after an op or an argument. */
  Location read() {
    int start = lexer.start();
    if (lexer.kind() != TokenKind.ATTRIBUTE_NAME
        || lexer.hasDot()
        || attributes.aliases.find(start, lexer.end()) != null) {
      return attributes.locations.read();
    }
    if (count == uses.length) {
      uses = Arrays.copyOf(uses, 2 * count + 16);
    }
    uses[count++] = start;
    lexer.advance();
    return FileLocation.of(PENDING, start, 0, start, 0);
  }

  /** Replaces every stand-in under a root, once the whole file has been read. */
  void resolve(Operation root) {
    // Also those that a syntax has read and dropped.
    for (int i = 0; i < count; i++) {
      locationAt(uses[i]);
    }
    for (Operation op = count == 0 ? null : root; op != null; op = Walk.next(op, root)) {
      op.setLocation(real(op.getLocation()));
      for (int i = 0; i < op.getRegionCount(); i++) {
        for (Block block = op.getRegion(i).getFirst(); block != null; block = block.getNext()) {
          for (int j = 0; j < block.getArgumentCount(); j++) {
            BlockArgument argument = block.getArgument(j);
            argument.setLocation(real(argument.getLocation()));
          }
        }
      }
    }
  }

  private Location real(Location location) {
    return location instanceof FileLocation at && at.file().equals(PENDING)
        ? locationAt(at.line())
        : location;
  }

  private Location locationAt(int use) {
    int end = lexer.endOfName(use + 1);
    Attribute found = attributes.aliases.find(use, end);
    if (found instanceof Location location) {
      return location;
    }
    throw lexer.error(
        use,
        "the alias "
            + lexer.text(use, end)
            + (found == null ? " is never defined" : " is not a location"));
  }
}
