package dev.irdl.llvm.type;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.Recursive;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import java.util.List;
import java.util.Optional;

/**
 * Fields of several types: {@code !llvm.struct<(ptr, i32)>}.
 *
 * <p>A struct with a name is equal to no other, and may hold itself. Inside its own fields it is
 * written, and built, as a reference that has only the name. An opaque struct has a name and
 * unknown fields.
 */
@AttrDef(
    name = "struct",
    format = "`<` ($name^)? `` custom<Body>(ref($name), $isPacked, $isOpaque, $body) `>`")
public abstract class StructType implements Type, Recursive {
  /** The name, if it has one. */
  public abstract Optional<String> name();

  /** Whether there is no padding between the fields. */
  @Parameter(defaultValue = "false")
  public abstract boolean isPacked();

  /** Whether the fields are unknown. */
  @Parameter(defaultValue = "false")
  public abstract boolean isOpaque();

  /** The types of the fields, unless the struct is opaque or a reference. */
  public abstract Optional<List<Type>> body();

  /** Returns the types of the fields, of which an opaque struct has none. */
  public List<Type> fields() {
    return body().orElse(List.of());
  }

  @Override
  public void verify(Verification check) {
    check.require(name().isPresent() || body().isPresent(), "needs a name or fields");
    check.require(
        body().isPresent() ? !isOpaque() : !isPacked(),
        "cannot be %s",
        body().isPresent() ? "opaque and have fields" : "packed without fields");
    for (Type field : fields()) {
      LlvmTypes.requireElement(field, check);
    }
  }
}
