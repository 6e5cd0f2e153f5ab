package dev.irdl.pass;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Operation;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Consumer;

/**
 * A named transformation of an op and all that it holds.
 *
 * <p>A pass is immutable, and keeps the state of a run in local objects, because one instance runs
 * on several isolated ops at once. To be named in a pipeline's text, it needs a public constructor
 * with no arguments and a {@link ServiceLoader} entry. Tools instantiate every such pass when they
 * start, so that constructor should do no work.
 */
public interface Pass {
  /** Returns the name that pipelines and command lines use, such as {@code symbol-dce}. */
  String name();

  /** Returns one line that says what this pass does. */
  String description();

  /** Returns the options that text can set. */
  default List<Option<?>> options() {
    return List.of();
  }

  /** Returns a pass like this one, but with these values for its {@link #options}. */
  default Pass configure(OptionValues values) {
    return this;
  }

  /**
   * Transforms what a valid op holds, and leaves it valid. It must not erase or move that op, nor
   * touch anything outside it, which another thread may be changing.
   *
   * @throws DiagnosticException if the IR cannot be transformed
   */
  void run(Operation op);

  /** Returns a pass with no options that runs some code. */
  static Pass of(String name, Consumer<Operation> transformation) {
    return new Pass() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public String description() {
        return "";
      }

      @Override
      public void run(Operation op) {
        transformation.accept(op);
      }
    };
  }
}
