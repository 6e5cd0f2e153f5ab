package dev.irdl.builder;

import dev.irdl.builder.Scope.Kind;
import dev.irdl.internal.ir.IrAccess;
import dev.irdl.ir.Operation;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.trait.FunctionLike;
import org.jspecify.annotations.Nullable;

/** Decides where each {@linkplain Kind kind} of scope may open. */
final class ScopePlacement {
  private ScopePlacement() {}

  /** Inserts a scope's op, unless the builder stands nowhere, or throws if it may not open here. */
  static void place(IrBuilder builder, Kind kind, Operation op) {
    if (op.getRegionCount() == 0) {
      throw new IllegalArgumentException(
          "'" + op.getName() + "' has no region for a scope to fill");
    }
    String obstacle = builder.isGuided() ? obstacle(builder, kind) : null;
    if (obstacle != null) {
      throw IrBuilder.error(op.getLocation(), subject(kind, op) + " cannot open here: " + obstacle);
    }
    if (builder.blockOrNull() != null) {
      builder.insert(op);
    }
  }

  private static @Nullable String obstacle(IrBuilder builder, Kind kind) {
    Operation parent = builder.parentOp();
    return switch (kind) {
      case FUNCTION -> enclosingFunction(builder);
      case LOOP, CONDITIONAL -> {
        if (builder.blockOrNull() == null) {
          yield "it is outside any function";
        }
        yield parent != null && parent.hasTrait(HoldsSymbols.class)
            ? "it is outside any function, directly in " + MessageText.of(parent)
            : null;
      }
      case OTHER -> null;
    };
  }

  private static @Nullable String enclosingFunction(IrBuilder builder) {
    Operation parent = builder.parentOp();
    if (parent == null) {
      return null;
    }
    Scope open = builder.innermost(Kind.FUNCTION).orElse(null);
    Operation function = IrAccess.get().nearest(parent, FunctionLike.class);
    if (open != null && (function == null || function.contains(open.op))) {
      function = open.op;
    }
    Operation table = IrAccess.get().nearest(parent, HoldsSymbols.class);
    if (function == null || (table != null && function.contains(table))) {
      return null;
    }
    return open != null && function.equals(open.op)
        ? open + " is still open"
        : "it would be inside " + MessageText.of(function);
  }

  private static String subject(Kind kind, Operation op) {
    return (kind == Kind.FUNCTION ? "function " : "") + MessageText.name(op);
  }
}
