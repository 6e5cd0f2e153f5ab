package dev.irdl.symbol;

import static java.util.Objects.requireNonNullElse;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The op is named by its {@code sym_name}, if it has one, within the symbol table around it. */
public final class Symbol implements Trait {
  /** The property that holds a symbol's name. */
  public static final String NAME = "sym_name";

  /** The property that holds a symbol's visibility. Without it, a symbol is public. */
  public static final String VISIBILITY = "sym_visibility";

  /** Who may refer to a symbol. */
  public enum Visibility {
    /** Anyone, even from outside the IR. */
    PUBLIC,
    /** Only ops within the same table. */
    PRIVATE,
    /** Ops anywhere in the IR, but nothing outside it. */
    NESTED;

    /** Returns the word that the text uses. */
    public String keyword() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Creates the trait. */
  public Symbol() {}

  /** Returns the name of any op that has one. */
  public static Optional<StringAttr> nameOf(Operation op) {
    return op.getAttribute(NAME).orElse(null) instanceof StringAttr name
        ? Optional.of(name)
        : Optional.empty();
  }

  /** Returns the visibility of a symbol. */
  public static Visibility visibilityOf(Operation op) {
    Attribute word = op.getAttribute(VISIBILITY).orElse(null);
    return requireNonNullElse(stated(word), Visibility.PUBLIC);
  }

  private static @Nullable Visibility stated(@Nullable Attribute word) {
    return switch (word instanceof StringAttr text ? text.value() : "") {
      case "public" -> Visibility.PUBLIC;
      case "private" -> Visibility.PRIVATE;
      case "nested" -> Visibility.NESTED;
      default -> null;
    };
  }

  @Override
  public void verify(Operation op, Verification check) {
    if (nameOf(op).isEmpty()) {
      return;
    }
    Attribute word = op.getAttribute(VISIBILITY).orElse(null);
    if (word != null && stated(word) == null) {
      throw check.error(
          "must have the visibility \"public\", \"private\" or \"nested\", but has %s", word);
    }
    Operation parent = op.getParentOp();
    if (parent != null && !parent.getDefinition().mightHaveTrait(HoldsSymbols.class)) {
      throw check.error(
          "is a symbol, so it must be directly inside a symbol table, which '%s' is not",
          parent.getName());
    }
  }
}
