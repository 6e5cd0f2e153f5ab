package dev.irdl.builtin.affine;

import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.TokenKind;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The dimensions and symbols that the text of a map or a set declares, by their names. */
final class NamedInputs implements AffineReader.Inputs {
  private final AttrParser parser;
  private final Map<String, AffineExpr> inputs = new HashMap<>();
  final int dimCount;
  final int symbolCount;

  /** Reads {@code (dimensions)[symbols]}. */
  NamedInputs(AttrParser parser) {
    this.parser = parser;
    this.dimCount = parser.list("(", ")", () -> declare(AffineExpr.dim(inputs.size()))).size();
    int dims = dimCount;
    this.symbolCount =
        parser.at("[")
            ? parser.list("[", "]", () -> declare(AffineExpr.symbol(inputs.size() - dims))).size()
            : 0;
  }

  private AffineExpr declare(AffineExpr input) {
    int position = parser.position();
    if (parser.peek() != TokenKind.KEYWORD) {
      throw parser.expected("the name of a dimension or a symbol");
    }
    String name = parser.keyword();
    if (inputs.put(name, input) != null) {
      throw parser.error(position, "'" + name + "' is declared twice");
    }
    return input;
  }

  @Override
  public @Nullable AffineExpr tryRead() {
    if (parser.peek() != TokenKind.KEYWORD) {
      return null;
    }
    int position = parser.position();
    String name = parser.keyword();
    AffineExpr input = inputs.get(name);
    if (input == null) {
      throw parser.error(position, "'" + name + "' is not among the dimensions and symbols");
    }
    return input;
  }
}
