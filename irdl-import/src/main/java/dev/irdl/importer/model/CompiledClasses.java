package dev.irdl.importer.model;

import com.palantir.javapoet.ClassName;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Types;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.storage.EnumStorage;
import dev.irdl.spi.storage.FlagStorage;
import dev.irdl.storage.Storage;
import java.lang.reflect.Modifier;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the class that a compiled definition was written as. A loaded one has none. */
public final class CompiledClasses {
  private CompiledClasses() {}

  public static Optional<ClassName> of(OpDefinition op) {
    return written(OperationState.of(op).create().getClass()).map(ClassName::get);
  }

  public static Optional<ClassName> of(AttrDefinition definition) {
    return definition instanceof ParametricDefinition parametric
        ? written(parametric.instanceClass()).map(ClassName::get)
        : Optional.empty();
  }

  /** Returns the enum whose cases or flags an attribute holds. */
  public static Optional<ClassName> enumOf(AttrDefinition definition) {
    if (!(definition instanceof ParametricDefinition parametric)
        || parametric.signature().members().size() != 1) {
      return Optional.empty();
    }
    Storage<?> storage = parametric.signature().member(0).storage();
    Stream<?> constants =
        storage instanceof EnumStorage<?> cases
            ? cases.entries().stream().map(EnumStorage.Entry::constant)
            : storage instanceof FlagStorage<?> flags
                ? flags.decode(IntegerAttr.of(-1, Types.I64)).stream()
                : Stream.empty();
    return constants
        .filter(Enum.class::isInstance)
        .map(constant -> ClassName.get(((Enum<?>) constant).getDeclaringClass()))
        .findFirst();
  }

  private static Optional<Class<?>> written(Class<?> generated) {
    return Optional.<Class<?>>ofNullable(generated.getSuperclass())
        .filter(type -> Modifier.isAbstract(type.getModifiers()) && type != Operation.class);
  }
}
