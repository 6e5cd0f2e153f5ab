package dev.irdl.passes.pipeline;

import dev.irdl.pass.OptionValues;
import dev.irdl.pass.Pass;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Passes, in order, for ops of one name. A pipeline that is nested in another runs on each isolated
 * op of its name directly inside the other's op. It is immutable.
 */
public final class Pipeline {
  /** The name that stands for every op; in a nested pipeline, for every isolated op. */
  public static final String ANY = "any";

  /** A pass or a nested pipeline. */
  sealed interface Step {}

  /** A pass, with the values of its options if it was given them here. */
  record Run(Pass pass, @Nullable OptionValues values) implements Step {
    static Run configuring(Pass pass, OptionValues values) {
      return new Run(
          values.equals(OptionValues.defaults()) ? pass : pass.configure(values), values);
    }
  }

  record Nest(Pipeline pipeline) implements Step {}

  private final String opName;
  private final List<Step> steps;

  Pipeline(String opName, List<Step> steps) {
    this.opName = opName;
    this.steps = List.copyOf(steps);
  }

  /** Returns a pipeline of passes for any op. */
  public static Pipeline of(Pass... passes) {
    return on(ANY, passes);
  }

  /** Returns a pipeline of passes for the ops of a name, such as {@code func.func}. */
  public static Pipeline on(String opName, Pass... passes) {
    List<Step> steps = new ArrayList<>();
    for (Pass pass : passes) {
      steps.add(new Run(pass, null));
    }
    return new Pipeline(opName, steps);
  }

  /** Returns this pipeline with a pass at the end. */
  public Pipeline then(Pass pass) {
    return with(new Run(pass, null));
  }

  /** Returns this pipeline with a pass at the end, configured with values for its options. */
  public Pipeline then(Pass pass, OptionValues values) {
    return with(Run.configuring(pass, values));
  }

  /** Returns this pipeline with a nested one at the end. */
  public Pipeline nest(Pipeline inner) {
    return with(new Nest(inner));
  }

  private Pipeline with(Step step) {
    List<Step> longer = new ArrayList<>(steps);
    longer.add(step);
    return new Pipeline(opName, longer);
  }

  /** Returns the name of the ops that this pipeline is for, or {@link #ANY}. */
  public String opName() {
    return opName;
  }

  /** Returns whether there is nothing to run. */
  public boolean isEmpty() {
    return steps.isEmpty();
  }

  /** Returns the number of passes and nested pipelines directly in this one. */
  public int size() {
    return steps.size();
  }

  /**
   * Returns text that {@link PassRegistry#parse} reads, with a line for each pass. It has the
   * options of the passes that were parsed, or added with their values.
   */
  public String print() {
    return PipelinePrinter.print(this, "");
  }

  List<Step> steps() {
    return steps;
  }

  /**
   * Returns the names of the ops and passes in the syntax of {@link PassRegistry#parse}, without
   * options.
   */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(",", opName + "(", ")");
    for (Step step : steps) {
      text.add(step instanceof Run run ? run.pass().name() : ((Nest) step).pipeline().toString());
    }
    return text.toString();
  }
}
