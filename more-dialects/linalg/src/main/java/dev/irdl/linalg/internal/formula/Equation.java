package dev.irdl.linalg.internal.formula;

import static java.util.Objects.requireNonNull;

import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.linalg.Formula;
import dev.irdl.linalg.IteratorType;
import dev.irdl.linalg.internal.LoopNest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a {@link Formula} says: an op's maps, the kinds of its loops and its body. */
public final class Equation {
  private static final Pattern WHOLE =
      Pattern.compile("out(?:\\[(.*?)])? (\\S*)= (.*?)(?: over (.*))?");
  private static final Pattern ACCESS = Pattern.compile("(\\w+)(?:\\[(.*?)])?+(?![\\w(])");
  private static final Pattern STEP = Pattern.compile("[SD]\\d");

  /** The maps, with a symbol for each stride and then each dilation. None if it is elementwise. */
  private final List<AffineMap> maps = new ArrayList<>();

  private final List<IteratorType> iteratorTypes;
  private final ImpliedBody body;

  /** Reads the elements of the annotation. */
  public Equation(String text, String loopOrder, String inputOrder) {
    Matcher whole = WHOLE.matcher(text.strip().replaceAll("\\s+", " "));
    if (!whole.matches()) {
      throw new IllegalArgumentException("not a formula: " + text);
    }
    String output = whole.group(1);
    Map<String, String> subscripts = new LinkedHashMap<>();
    ACCESS
        .matcher(whole.group(3) + " " + Objects.toString(whole.group(4), ""))
        .results()
        .forEach(access -> subscripts.put(access.group(1), Objects.toString(access.group(2), "")));
    List<String> inputs =
        inputOrder.isEmpty() ? List.copyOf(subscripts.keySet()) : IndexNotation.namesIn(inputOrder);

    List<String> loops = new ArrayList<>();
    if (output != null) {
      loops.addAll(
          IndexNotation.namesIn(
              loopOrder + " " + output + " " + String.join(" ", subscripts.values())));
      List<String> steps =
          loops.stream()
              .filter(STEP.asMatchPredicate())
              .sorted(Comparator.comparing(step -> step.startsWith("D")))
              .toList();
      loops.removeAll(steps);
      inputs.forEach(
          input ->
              maps.add(IndexNotation.mapOf(requireNonNull(subscripts.get(input)), loops, steps)));
      maps.add(IndexNotation.mapOf(output, loops, steps));
    }
    this.iteratorTypes = LoopNest.iteratorsFor(maps, 1);
    this.body = TermReader.read(whole.group(2), whole.group(3), inputs, loops);
  }

  /** Returns whether there are no subscripts, so that the operands may have any rank. */
  public boolean isElementwise() {
    return maps.isEmpty();
  }

  /** Returns how many strides there are, and so how many dilations. */
  public int windowRank() {
    return maps.get(0).symbolCount() / 2;
  }

  /** Returns the maps of an equation that has no strides. */
  public List<AffineMap> maps() {
    return Collections.unmodifiableList(maps);
  }

  /** Returns the maps for the strides followed by the dilations. */
  public List<AffineMap> maps(List<AffineExpr> steps) {
    List<AffineExpr> loops = AffineMap.identity(iteratorTypes.size()).results();
    List<AffineMap> filled = new ArrayList<>(maps.size());
    for (AffineMap map : maps) {
      List<AffineExpr> subscripts = new ArrayList<>(map.results());
      subscripts.replaceAll(
          subscript ->
              subscript instanceof AffineExpr.Dim ? subscript : subscript.substitute(loops, steps));
      filled.add(new AffineMap(loops.size(), 0, subscripts));
    }
    return Collections.unmodifiableList(filled);
  }

  /** Returns the kinds of the loops. */
  public List<IteratorType> iteratorTypes() {
    return iteratorTypes;
  }

  /** Returns the body. */
  public ImpliedBody body() {
    return body;
  }
}
