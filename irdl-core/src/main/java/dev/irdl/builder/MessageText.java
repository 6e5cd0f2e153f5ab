package dev.irdl.builder;

import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.symbol.Symbol;
import java.util.List;
import java.util.StringJoiner;

/**
 * Writes ops, values and lists as the builder's errors show them, as in {@code 'scf.for'
 * (Lower.java:42)}.
 */
final class MessageText {
  private MessageText() {}

  /** Returns the op's symbol, or else the name of the op, in quotes. */
  static String name(Operation op) {
    StringAttr symbol = op.isErased() ? null : Symbol.nameOf(op).orElse(null);
    return symbol != null ? "'" + symbol.value() + "'" : kind(op);
  }

  private static String kind(Operation op) {
    return op instanceof Placeholder placeholder
        ? placeholder.description()
        : "'" + op.getName() + "'";
  }

  static String of(Operation op) {
    return name(op) + place(op.getLocation());
  }

  static String of(Value value) {
    Operation maker = value.getDefiningOp();
    String unnamed = maker == null ? "a block argument" : "the result of " + kind(maker);
    return value.getName().map(name -> "'" + name + "'").orElse(unnamed)
        + place(value.getLocation());
  }

  /** Returns a list in parentheses, or "nothing". */
  static String of(List<?> items) {
    StringJoiner text = new StringJoiner(", ", "(", ")").setEmptyValue("nothing");
    items.forEach(item -> text.add(item.toString()));
    return text.toString();
  }

  /** Replaces each {@code %s} with an argument, which is shown with its location if it has one. */
  static String format(String message, Object[] arguments) {
    Object[] mentions = arguments.clone();
    for (int i = 0; i < mentions.length; i++) {
      if (mentions[i] instanceof Operation op) {
        mentions[i] = of(op);
      } else if (mentions[i] instanceof Value value) {
        mentions[i] = of(value);
      } else if (mentions[i] instanceof List<?> items) {
        mentions[i] = of(items);
      }
    }
    return String.valueOf(Verification.INSTANCE.error(message, mentions).getMessage());
  }

  private static String place(Location location) {
    FileLocation at = location.filePosition().orElse(null);
    if (at == null) {
      return location.equals(Location.unknown()) ? "" : " (" + location + ")";
    }
    return " ("
        + at.file().value()
        + ":"
        + at.line()
        + (at.column() > 0 ? ":" + at.column() : "")
        + ")";
  }
}
