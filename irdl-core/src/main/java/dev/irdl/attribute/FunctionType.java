package dev.irdl.attribute;

import dev.irdl.internal.attribute.Interner;
import dev.irdl.internal.attribute.Parts;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.CoreAttribute;
import dev.irdl.spi.attribute.CoreDefinition;
import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.TypeSuffix;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The type of a function: {@code (i32, f32) -> i64}. */
public final class FunctionType extends CoreAttribute implements Type {
  /** What all instances share. */
  public static final AttrDefinition DEFINITION =
      new CoreDefinition("function", FunctionType.class);

  // Threads that race to turn it into a list store the same types.
  InputTypes inputs;
  private final List<Type> results;

  private FunctionType(InputTypes inputs, List<Type> results) {
    this.inputs = inputs;
    this.results = results;
  }

  /** Returns the type with these inputs and results. */
  public static FunctionType of(List<? extends Type> inputs, List<? extends Type> results) {
    return intern(new FunctionType(new InputTypes(List.copyOf(inputs)), List.copyOf(results)));
  }

  /** Returns this type with one more input at the end, without copying the others. */
  public FunctionType withInput(Type last) {
    return internExtending(new FunctionType(new InputTypes(this, last), results), last);
  }

  /** Returns the types of the arguments. */
  public List<Type> inputs() {
    InputTypes known = inputs;
    if (!known.isList()) {
      known = new InputTypes(known.toList());
      inputs = known;
    }
    return known.toList();
  }

  /** Returns the types of the results. */
  public List<Type> results() {
    return results;
  }

  /** Returns the inputs and then the results. */
  @Override
  public List<Attribute> getParameters() {
    List<Attribute> all = new ArrayList<>(inputs());
    all.addAll(results);
    return Collections.unmodifiableList(all);
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  protected int contentHash() {
    return inputs.hash * 127 + Interner.hash(results);
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof FunctionType that
        && inputs.isSameAs(that.inputs)
        && Interner.areSame(results, that.results);
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    out.functionType(inputs(), results());
  }

  @Override
  protected Attribute withParameters(List<Attribute> parameters) {
    List<Type> all = Parts.narrow(parameters, Type.class);
    return of(all.subList(0, inputs().size()), all.subList(inputs().size(), all.size()));
  }
}
