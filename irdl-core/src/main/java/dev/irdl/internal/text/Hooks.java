package dev.irdl.internal.text;

import dev.irdl.ir.OpDefinition;
import dev.irdl.spi.assembly.OpSyntax;
import dev.irdl.spi.assembly.PureSyntax;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.format.AttrFormat;
import dev.irdl.spi.format.OpFormat;
import org.jspecify.annotations.Nullable;

/**
 * Counts the runs of a dialect's own syntax code, such as a {@code @Parse} method or a custom
 * directive. Such code may answer differently for the same text, so a cache keeps a result only if
 * the count stood still while that result was worked out.
 */
public final class Hooks {
  private int runs;

  /** Returns whether an op's syntax, which is null for the generic form, runs a dialect's code. */
  public static boolean areIn(@Nullable OpSyntax syntax, OpDefinition definition) {
    return syntax != null
        && !definition.hasTrait(PureSyntax.class)
        && !(syntax instanceof OpFormat format && format.isDeclarative(definition));
  }

  public int runs() {
    return runs;
  }

  /** Notes something else that makes text depend on where it stands, such as a line break. */
  public void noteRun() {
    runs++;
  }

  /** Notes that a definition's syntax runs. The builtin dialect's is part of MLIR's grammar. */
  public void noteSyntaxOf(ParametricDefinition definition) {
    if (!definition.hasPureSyntax()
        && !definition.name().startsWith("builtin.")
        && !(definition.syntax() instanceof AttrFormat format && format.isDeclarative())) {
      runs++;
    }
  }
}
