package dev.irdl.processor.model;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.irdl.spi.storage.Storages;
import dev.irdl.storage.Storage;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How a constant member is stored.
 *
 * @param javaType the type of its value, which may be primitive
 * @param code the expression that makes the storage
 * @param standIn a storage that formats treat as they do the real one
 * @param literal turns the text of a default into an expression, or gives nothing if it is no such
 *     value
 * @param flagType the enum, if the value is a set of its flags
 */
public record StorageModel(
    TypeName javaType,
    CodeBlock code,
    Storage<?> standIn,
    Function<String, Optional<CodeBlock>> literal,
    @Nullable TypeName flagType) {
  /** Returns whether the value is a boolean that is stored as a unit. */
  public boolean isUnit() {
    return standIn.equals(Storages.unit());
  }
}
