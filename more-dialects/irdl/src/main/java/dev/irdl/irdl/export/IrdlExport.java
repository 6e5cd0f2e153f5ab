package dev.irdl.irdl.export;

import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.ModuleOp;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.OpDefinition;
import dev.irdl.irdl.DialectOp;
import dev.irdl.irdl.Irdl;
import dev.irdl.irdl.internal.export.AttrExporter;
import dev.irdl.irdl.internal.export.LossReport;
import dev.irdl.irdl.internal.export.OpExporter;
import dev.irdl.irdl.internal.export.Symbols;
import dev.irdl.irdl.internal.model.Constraints;
import dev.irdl.irdl.internal.model.MlirNames;
import dev.irdl.spi.dialect.ParametricDefinition;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Dialects as MLIR's irdl ops, which {@code mlir-opt --irdl-file} loads. A constraint that those
 * ops cannot state is widened, and every difference is listed.
 *
 * @param module a module with one {@code irdl.dialect} for each dialect
 * @param losses all that the dialects say and the module does not
 */
public record IrdlExport(ModuleOp module, List<Loss> losses) {
  /** Copies the list. */
  public IrdlExport {
    losses = List.copyOf(losses);
  }

  /**
   * Exports dialects, compiled or loaded. Only among these can one constrain the parameters of
   * another's types.
   *
   * @throws IllegalArgumentException if MLIR does not allow the name of a dialect
   */
  public static IrdlExport of(Dialect... dialects) {
    Symbols symbols = new Symbols(List.of(dialects));
    Set<Loss> losses = new LinkedHashSet<>();
    ModuleOp module = Builtin.moduleBuilder().build();
    for (Dialect dialect : dialects) {
      if (!MlirNames.isValid(dialect.name())) {
        throw new IllegalArgumentException(
            "cannot export '" + dialect.name() + "': " + Symbols.NAME_RULE);
      }
      DialectOp exported =
          module.getRegion(0).getEntry().append(Irdl.dialectBuilder(dialect.name()).build());
      IrBuilder builder = IrBuilder.atEnd(exported.body().getEntry());
      for (ParametricDefinition definition : Constraints.parametricIn(dialect)) {
        LossReport report =
            new LossReport(losses, (definition.isType() ? "!" : "#") + definition.name(), "");
        new AttrExporter(symbols, definition, report).export(builder);
      }
      for (OpDefinition op : dialect.ops()) {
        new OpExporter(symbols, op, new LossReport(losses, op.name(), "")).export(builder);
      }
    }
    return new IrdlExport(module, List.copyOf(losses));
  }
}
