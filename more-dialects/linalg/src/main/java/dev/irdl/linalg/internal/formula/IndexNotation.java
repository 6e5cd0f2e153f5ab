package dev.irdl.linalg.internal.formula;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.text.IrParser;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Turns subscripts with named indices, such as {@code h * 2 + y, c}, into affine maps. */
public final class IndexNotation {
  static final Pattern NAME = Pattern.compile("\\b(?!(?:mod|floordiv|ceildiv)\\b)[a-zA-Z_]\\w*");

  private static final Pattern BRACKETS = Pattern.compile("\\[([^\\[\\]]*)]");
  private static final Pattern OPERANDS =
      Pattern.compile("\\s*(#(\\s*,\\s*#)*+)?\\s*->\\s*(#(\\s*,\\s*#)*+)?\\s*");

  private IndexNotation() {}

  /** Returns the maps for text such as {@code [m, k], [k] -> [m]}. */
  public static List<AffineMap> mapsOf(String text) {
    if (text.contains("#") || !OPERANDS.matcher(BRACKETS.matcher(text).replaceAll("#")).matches()) {
      throw new InvalidIrException(
          "expected subscripts such as '[m, k], [k] -> [m]', but found '" + text + "'");
    }
    List<String> loops = namesIn(text.substring(text.indexOf("->")) + text);
    return BRACKETS
        .matcher(text)
        .results()
        .map(match -> mapOf(match.group(1), loops, List.of()))
        .toList();
  }

  /** Returns the names in a text, each once, in the order in which they first occur. */
  static List<String> namesIn(String text) {
    return NAME.matcher(text).results().map(MatchResult::group).distinct().toList();
  }

  static AffineMap mapOf(String subscripts, List<String> loops, List<String> symbols) {
    String text =
        "affine_map<("
            + String.join(", ", loops)
            + ")["
            + String.join(", ", symbols)
            + "] -> ("
            + subscripts
            + ")>";
    try {
      return ((AffineMapAttr) IrParser.of(Context.of(Builtin.dialect())).parseAttribute(text))
          .map();
    } catch (DiagnosticException e) {
      throw new InvalidIrException(
          "the subscripts [" + subscripts + "] are not affine expressions", e);
    }
  }
}
