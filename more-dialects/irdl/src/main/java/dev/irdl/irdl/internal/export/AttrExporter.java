package dev.irdl.irdl.internal.export;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.builder.IrBuilder;
import dev.irdl.ir.Value;
import dev.irdl.irdl.DefinitionOp;
import dev.irdl.irdl.Irdl;
import dev.irdl.irdl.internal.model.LoadedDefinition;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.format.AttrFormat;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.storage.Storages;
import dev.irdl.storage.Storage;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Exports one type or attribute. */
public record AttrExporter(Symbols symbols, ParametricDefinition definition, LossReport report) {
  public void export(IrBuilder dialect) {
    String symbol = symbols.find(definition).map(SymbolRefAttr::leaf).orElse(null);
    if (symbol == null) {
      report.refuses("every instance, as " + Symbols.NAME_RULE);
      return;
    }
    if (!symbol.equals(Symbols.localName(definition.name()))) {
      report.refuses(
          "every instance in mlir-opt, where no two definitions of a dialect can share a name");
    }
    DefinitionOp exported =
        definition.isType() ? Irdl.type(dialect, symbol) : Irdl.attribute(dialect, symbol);
    exportParameters(IrBuilder.atEnd(exported.body().getEntry()));
    if (!isPlainList()) {
      report.writes(
          "it as "
              + report.definition()
              + (definition.parameterNames().isEmpty()
                  ? ""
                  : " with each parameter as a whole attribute"));
    }
    if (definition instanceof LoadedDefinition loaded) {
      exported.setSummary(loaded.content().summary());
      loaded.content().predicates().forEach(predicate -> report.unchecked(predicate.title()));
    } else {
      JavaMethods.report(definition.instanceClass(), report);
    }
  }

  private void exportParameters(IrBuilder body) {
    ConstraintWriter writer = new ConstraintWriter(symbols, body);
    Set<String> names = new LinkedHashSet<>();
    List<Value> constraints = new ArrayList<>();
    for (Member parameter : definition.signature().members()) {
      Symbols.memberName(parameter, names);
      constraints.add(
          writer.write(new Widening(symbols, report.on(parameter)).of(parameter.constraint())));
      if (parameter.canBeOmitted()) {
        report.on(parameter).refuses("an instance that leaves it out");
      }
    }
    if (!constraints.isEmpty()) {
      Irdl.parameters(body, List.copyOf(names), constraints);
    }
  }

  /** Returns whether the syntax is the default that MLIR gives to each loaded definition. */
  private boolean isPlainList() {
    if (definition instanceof LoadedDefinition loaded && loaded.content().format() == null) {
      return true;
    }
    return definition.keyword().isEmpty()
        && definition.syntax() instanceof AttrFormat format
        && format.format().equals(AttrFormat.standardFormat(definition.signature(), false))
        && definition.signature().members().stream().allMatch(AttrExporter::isWrittenWhole);
  }

  private static boolean isWrittenWhole(Member parameter) {
    Storage<?> storage = parameter.storage();
    return parameter.isSingle()
        && (storage.equals(Storages.attribute(Attribute.class))
            || storage.firstToken() == Storage.FirstToken.TYPE
            || storage.firstToken() == Storage.FirstToken.STRING);
  }
}
