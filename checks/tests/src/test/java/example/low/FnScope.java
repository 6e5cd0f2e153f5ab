package example.low;

import dev.irdl.annotation.Factory;
import dev.irdl.attribute.NoneType;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builder.OpBuilder;
import dev.irdl.builtin.function.AbstractFunctionScope;
import dev.irdl.ir.Value;
import java.util.List;

/** A {@code low.fn} that is being defined. */
// snippet: scope
public final class FnScope extends AbstractFunctionScope<FnScope> {
  private FnScope(IrBuilder builder, String name) {
    super(builder, Low.fnBuilder(name, Low.fnType(NoneType.VALUE, List.of(), false)), RetOp.class);
  }

  @Factory
  static FnScope define(IrBuilder builder, String name) {
    return new FnScope(builder, name);
  }

  @Override
  protected OpBuilder<?, ?> returnBuilder(List<? extends Value> values) {
    return Low.retBuilder(values);
  }
}
// end snippet
