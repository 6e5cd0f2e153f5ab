package dev.irdl.spi.storage;

import dev.irdl.attribute.Attribute;
import dev.irdl.constraint.Bindings;
import dev.irdl.constraint.Constraint;
import dev.irdl.spi.attribute.DataAttr;
import dev.irdl.storage.Storage;

/** Stores any Java value. The class is the erasure of its type. */
record DataStorage<T>(Class<? super T> type) implements Storage<T>, Constraint {
  @Override
  public Constraint constraint() {
    return this;
  }

  @Override
  public boolean matches(Attribute attribute, Bindings bindings) {
    return attribute instanceof DataAttr data && type.isInstance(data.value());
  }

  @Override
  public String describe() {
    return "a Java " + type.getSimpleName();
  }

  @Override
  public Attribute encode(T value) {
    return DataAttr.of(value);
  }

  @Override
  @SuppressWarnings("unchecked") // Only the erasure can be checked, and the constraint did that.
  public T decode(Attribute attribute) {
    return (T) ((DataAttr) attribute).value();
  }
}
