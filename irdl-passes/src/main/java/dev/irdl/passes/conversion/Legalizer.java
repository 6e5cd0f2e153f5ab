package dev.irdl.passes.conversion;

import dev.irdl.attribute.Type;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Walk;
import dev.irdl.rewrite.Pattern;
import dev.irdl.rewrite.Rewriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One run of a {@link Conversion}. */
final class Legalizer implements Rewriter.Listener {
  /** The longest chain of rewrites, each of an op that the one before it made. */
  private static final int MOST_STEPS = 1000;

  /** An op to look at, and the last of the rewrites that led to it. */
  private record Task(Operation op, @Nullable Step origin) {}

  private record Step(Pattern pattern, int count, @Nullable Step previous) {}

  private final Conversion conversion;
  private final boolean full;
  private final PendingCasts casts = new PendingCasts();
  private final Deque<Task> tasks = new ArrayDeque<>();
  private final List<Operation> made = new ArrayList<>();
  private final Map<Operation, List<String>> refusals = new HashMap<>();
  private final Map<Type, Optional<Type>> unconverted = new HashMap<>();

  Legalizer(Conversion conversion, boolean full) {
    this.conversion = conversion;
    this.full = full;
  }

  void run(Operation root) {
    ConversionRewriter rewriter = new ConversionRewriter(conversion.types, casts, this);
    List<Operation> ops = inOrderOfConversion(root);
    schedule(ops.subList(1, ops.size()), null);
    if (legalityOf(root) == ConversionTarget.Legality.ILLEGAL && hasPattern(root)) {
      convertRoot(root, rewriter);
    }
    while (!tasks.isEmpty()) {
      Task task = tasks.pop();
      if (!task.op().isErased() && legalityOf(task.op()) != ConversionTarget.Legality.LEGAL) {
        convert(task, rewriter);
      }
    }
    Optional<DiagnosticException> leftOver = findLeftOver(root);
    Optional<DiagnosticException> uncast = casts.resolve(conversion.casts);
    if (leftOver.isPresent() || uncast.isPresent()) {
      throw leftOver.orElseGet(uncast::get);
    }
  }

  private List<Operation> inOrderOfConversion(Operation root) {
    if (!conversion.lastToFirst) {
      return Walk.preOrder(root);
    }
    List<Operation> ops = new ArrayList<>(Walk.postOrder(root));
    Collections.reverse(ops);
    return ops;
  }

  /** The caller holds on to the root, so it must stay the op that it is. */
  private void convertRoot(Operation root, ConversionRewriter rewriter) {
    if (conversion.retyped.stream().noneMatch(kind -> root.as(kind).isPresent())
        || !Retyping.isInPlace(root, conversion.types)
        || !Retyping.apply(root, rewriter)) {
      throw root.error("must be converted itself, so apply the conversion to an op that holds it");
    }
  }

  @Override
  public void inserted(Operation root) {
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      if (PendingCasts.isCast(op)) {
        casts.adopt(op);
      } else {
        made.add(op);
      }
    }
  }

  private ConversionTarget.Legality legalityOf(Operation op) {
    if (PendingCasts.isCast(op)) {
      return ConversionTarget.Legality.LEGAL;
    }
    ConversionTarget.Legality stated = conversion.target.legalityOf(op);
    return stated == ConversionTarget.Legality.LEGAL && findOldType(op).isPresent()
        ? ConversionTarget.Legality.ILLEGAL
        : stated;
  }

  /** Describes a type of an op that a full conversion must not leave. */
  private Optional<String> findOldType(Operation op) {
    for (Type type : full ? TypeConverter.typesOf(op) : List.<Type>of()) {
      Type old = unconverted.computeIfAbsent(type, conversion.types::findUnconverted).orElse(null);
      if (old != null) {
        return Optional.of(
            "still has the type " + old + (old.equals(type) ? "" : " within " + type));
      }
    }
    return Optional.empty();
  }

  private void schedule(List<Operation> ops, @Nullable Step origin) {
    for (int i = ops.size() - 1; i >= 0; i--) {
      tasks.push(new Task(ops.get(i), origin));
    }
  }

  private void convert(Task task, ConversionRewriter rewriter) {
    Operation op = task.op();
    List<String> reasons = new ArrayList<>();
    for (ConversionPattern candidate : conversion.patterns) {
      if (!candidate.appliesTo(op)) {
        continue;
      }
      Pattern pattern = candidate.pattern();
      rewriter.startConverting(op);
      if (pattern.tryRewrite(op, rewriter)) {
        Step origin = task.origin();
        Step step = new Step(pattern, origin == null ? 1 : origin.count() + 1, origin);
        if (step.count() > MOST_STEPS) {
          throw endless(op, step);
        }
        made.add(op);
        schedule(made, step);
        made.clear();
        return;
      }
      reasons.add(pattern.name() + " (" + rewriter.reasonForDeclining() + ")");
    }
    if (!reasons.isEmpty()) {
      refusals.put(op, reasons);
    }
  }

  private static DiagnosticException endless(Operation op, Step last) {
    Set<String> names = new TreeSet<>();
    for (Step step = last; step != null && step.count() > MOST_STEPS / 2; step = step.previous()) {
      names.add(step.pattern().name());
    }
    return op.error(
        "is still not legal after "
            + MOST_STEPS
            + " rewrites; the last came from "
            + String.join(", ", names));
  }

  private Optional<DiagnosticException> findLeftOver(Operation root) {
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      Optional<String> fault = op.equals(root) ? findOldType(op) : findFault(op);
      if (fault.isPresent()) {
        return Optional.of(
            op.error("could not be converted: it " + fault.get() + ", and " + explain(op)));
      }
    }
    return Optional.empty();
  }

  private Optional<String> findFault(Operation op) {
    return switch (legalityOf(op)) {
      case LEGAL -> Optional.empty();
      case ILLEGAL ->
          conversion.target.legalityOf(op) == ConversionTarget.Legality.LEGAL
              ? findOldType(op)
              : Optional.of("is illegal in the target");
      case UNKNOWN ->
          full ? Optional.of("is not known to be legal in the target") : Optional.empty();
    };
  }

  private String explain(Operation op) {
    List<String> reasons = refusals.get(op);
    if (reasons != null) {
      return "its patterns declined it: " + String.join("; ", reasons);
    }
    return hasPattern(op)
        ? "its patterns were not tried since it last changed"
        : "there is no pattern for it";
  }

  private boolean hasPattern(Operation op) {
    return conversion.patterns.stream().anyMatch(pattern -> pattern.appliesTo(op));
  }
}
