package dev.irdl.internal.text.read;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DistinctAttr;
import dev.irdl.attribute.FusedLocation;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.internal.text.Lexer;
import dev.irdl.ir.Block;
import dev.irdl.ir.BlockArgument;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Walk;
import dev.irdl.syntax.TokenKind;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Stands in for location aliases that are used before they are defined, as debug info usually is.
 */
final class ForwardLocations {
  private record Mention(String alias, int position) {}

  private final Lexer lexer;
  private final AttributeReader attributes;
  private final Map<String, Location> standIns = new HashMap<>();
  private final Map<Location, Mention> mentions = new LinkedHashMap<>();

  ForwardLocations(AttributeReader attributes) {
    this.lexer = attributes.lexer;
    this.attributes = attributes;
  }

  /** Reads what stands inside the {@code loc(...)} after an op or an argument. */
  Location read() {
    String name =
        lexer.kind() == TokenKind.ATTRIBUTE_NAME ? lexer.text(lexer.start(), lexer.end()) : ".";
    if (name.contains(".") || attributes.aliases.find(name) != null) {
      return attributes.locations.read();
    }
    Location standIn =
        standIns.computeIfAbsent(
            name, unused -> FusedLocation.of(List.of(), DistinctAttr.create(UnitAttr.VALUE)));
    mentions.putIfAbsent(standIn, new Mention(name, lexer.start()));
    lexer.advance();
    return standIn;
  }

  /** Replaces every stand-in under a root, once the whole file has been read. */
  void resolve(Operation root) {
    Map<Location, Location> real = new HashMap<>();
    for (Map.Entry<Location, Mention> entry : mentions.entrySet()) {
      Mention mention = entry.getValue();
      Attribute found = attributes.aliases.find(mention.alias());
      if (!(found instanceof Location location)) {
        throw lexer.error(
            mention.position(),
            "the alias "
                + mention.alias()
                + (found == null ? " is never defined" : " is not a location"));
      }
      real.put(entry.getKey(), location);
    }
    for (Operation op = real.isEmpty() ? null : root; op != null; op = Walk.next(op, root)) {
      op.setLocation(real.getOrDefault(op.getLocation(), op.getLocation()));
      for (Region region : op.getRegions()) {
        for (Block block : region) {
          for (int i = 0; i < block.getArgumentCount(); i++) {
            BlockArgument argument = block.getArgument(i);
            argument.setLocation(real.getOrDefault(argument.getLocation(), argument.getLocation()));
          }
        }
      }
    }
  }
}
