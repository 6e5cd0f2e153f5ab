package dev.irdl.tests.cell;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Attribute.Aliased;
import dev.irdl.attribute.Type;
import java.util.Optional;

/** A cell that holds an {@code i64}. */
@AttrDef(name = "ref")
public abstract class RefType implements Type, Aliased {
  @Override
  public Optional<String> aliasName() {
    return Optional.of("ref");
  }
}
