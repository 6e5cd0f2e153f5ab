package dev.irdl.irdl.internal.model;

import dev.irdl.dialect.Dialect;
import dev.irdl.ir.OpDefinition;
import dev.irdl.spi.dialect.ParametricDefinition;
import java.util.List;
import java.util.Map;

/** A dialect that was read from text. */
public abstract class LoadedDialect extends Dialect {
  private final List<OpDefinition> ops;
  private final List<LoadedDefinition> definitions;
  private final AliasesAndEnums vocabulary;

  private LoadedDialect(
      String name,
      List<OpDefinition> ops,
      List<LoadedDefinition> definitions,
      AliasesAndEnums vocabulary) {
    super(
        name,
        ops.stream().map(op -> op.name().substring(name.length() + 1)).toList(),
        definitions.stream().map(each -> (each.isType() ? "!" : "#") + each.localName()).toList(),
        Map.of());
    this.ops = List.copyOf(ops);
    this.definitions = List.copyOf(definitions);
    this.vocabulary = vocabulary;
  }

  /** Returns the dialect of these definitions. */
  public static LoadedDialect of(
      String name,
      List<OpDefinition> ops,
      List<LoadedDefinition> definitions,
      AliasesAndEnums vocabulary,
      List<?> hooks) {
    // A context takes two dialects of one named class to be the same.
    return new LoadedDialect(name, ops, definitions, vocabulary) {
      @Override
      protected List<?> hooks() {
        return hooks;
      }
    };
  }

  /** Returns the names that the dialect's author gave to constraints and enums. */
  public final AliasesAndEnums vocabulary() {
    return vocabulary;
  }

  @Override
  protected final OpDefinition loadOp(int index) {
    return ops.get(index);
  }

  @Override
  protected final ParametricDefinition loadAttr(int index) {
    return definitions.get(index);
  }
}
