package dev.irdl.passes.conversion;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.Type;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Block;
import dev.irdl.ir.Edge;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rewriter of a {@link Conversion}. An op's operands keep their old types while it waits for
 * its turn, so a pattern asks here for the values that stand for them. It may replace results with
 * values of any types.
 */
public final class ConversionRewriter extends Rewriter {
  private final TypeConverter types;
  private final PendingCasts casts;
  private @Nullable Operation subject;
  private @Nullable String reason;

  ConversionRewriter(TypeConverter types, PendingCasts casts, Rewriter.Listener listener) {
    super(listener);
    this.types = types;
    this.casts = casts;
  }

  void startConverting(Operation op) {
    startAt(op);
    subject = op;
    reason = null;
  }

  /**
   * Says why the pattern declines its op, for the error that follows if no other converts it.
   *
   * @return false, for the pattern to return
   */
  public boolean decline(String why) {
    reason = why;
    return false;
  }

  String reasonForDeclining() {
    return reason != null ? reason : "no reason given";
  }

  /** Returns the conversion's type converter. */
  public TypeConverter types() {
    return types;
  }

  /**
   * Returns the one value that stands for an operand of the op being converted.
   *
   * @throws IllegalArgumentException if its type turns into several or none
   */
  public Value converted(Value operand) {
    List<Value> parts = parts(operand);
    if (parts.size() != 1) {
      throw new IllegalArgumentException(
          operand.getType() + " turns into " + parts.size() + " values; ask for its parts");
    }
    return parts.get(0);
  }

  /** Returns the values that stand for operands of the op being converted, in one list. */
  public List<Value> converted(List<? extends Value> operands) {
    return convertedBefore(requireNonNull(subject), operands);
  }

  /** Returns the values that stand for an operand of the op being converted. */
  public List<Value> parts(Value operand) {
    return converted(List.of(operand));
  }

  private List<Value> convertedBefore(Operation user, List<? extends Value> operands) {
    List<Value> values = new ArrayList<>();
    for (Value operand : operands) {
      values.addAll(casts.cast(List.of(operand), types.convert(operand.getType()), user));
    }
    return Collections.unmodifiableList(values);
  }

  /**
   * Replaces an op with values, and erases it. There is either one value for each result, or as
   * many for each as its type turns into.
   */
  @Override
  public void replace(Operation op, List<? extends Value> replacements) {
    int expanded = types.convertAll(op.getResultTypes()).size();
    boolean expands = replacements.size() == expanded;
    if (!expands && replacements.size() != op.getResultCount()) {
      throw new IllegalArgumentException(
          "the results of '"
              + op.getName()
              + "' turn into "
              + expanded
              + " values, but "
              + replacements.size()
              + " were given");
    }
    List<Value> sameTypes = new ArrayList<>();
    int start = 0;
    for (Type type : op.getResultTypes()) {
      int end = start + (expands ? types.convert(type).size() : 1);
      sameTypes.addAll(casts.cast(replacements.subList(start, end), List.of(type), op));
      start = end;
    }
    super.replace(op, sameTypes);
  }

  /**
   * Converts the types of the arguments of each block of a region, and what branches pass to them.
   *
   * @throws DiagnosticException if a branch does not say which operands it passes
   */
  public void convertBlocks(Region region) {
    for (Block block : region) {
      if (!types.areLegal(block.getArgumentTypes())) {
        for (Edge edge : block.getIncomingEdges()) {
          Operation branch = edge.getOwner();
          List<Value> passed =
              edge.getOperands()
                  .orElseThrow(
                      () ->
                          branch.error(
                              "does not say what it passes to its successor, so their types cannot be converted"));
          modify(branch, () -> edge.setOperands(convertedBefore(branch, passed)));
        }
        convertArguments(block);
      }
    }
  }

  private void convertArguments(Block block) {
    List<Value> old = block.getArguments();
    for (Value argument : old) {
      List<Value> parts = new ArrayList<>();
      for (Type type : types.convert(argument.getType())) {
        parts.add(block.addArgument(type, argument.getLocation()));
      }
      if (parts.size() == 1) {
        parts.get(0).setName(argument.getName().orElse(null));
      }
      if (argument.hasUses()) {
        replaceAllUses(
            argument,
            casts
                .cast(parts, List.of(argument.getType()), requireNonNull(block.getFirst()))
                .get(0));
      }
    }
    block.eraseArgumentsIf(argument -> argument.getIndex() < old.size());
  }
}
