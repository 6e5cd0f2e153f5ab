package dev.irdl.llvm;

import dev.irdl.annotation.Factory;
import dev.irdl.attribute.Type;
import dev.irdl.llvm.type.FuncType;
import dev.irdl.llvm.type.StructType;
import java.util.List;
import java.util.Optional;

/** The facade's everyday ways to make types. */
final class TypeFactories {
  private TypeFactories() {}

  /** Returns the struct of these fields, which has no name. */
  @Factory(exclusive = true)
  static StructType structType(Type... fields) {
    return structType(List.of(fields));
  }

  /** Returns the struct of these fields, which has no name. */
  @Factory
  static StructType structType(List<? extends Type> fields) {
    return structType(Optional.empty(), fields, /* isPacked= */ false);
  }

  /** Returns the struct of a name and fields. These may hold a {@link #structReference} to it. */
  @Factory
  static StructType structType(String name, Type... fields) {
    return structType(Optional.of(name), List.of(fields), /* isPacked= */ false);
  }

  /** Returns a struct that may have a name, and may be without padding. */
  @Factory
  static StructType structType(
      Optional<String> name, List<? extends Type> fields, boolean isPacked) {
    return StructTypeImpl.create(name, isPacked, false, Optional.of(List.copyOf(fields)));
  }

  /** Returns the struct of a name whose fields are unknown. */
  @Factory
  static StructType opaqueStructType(String name) {
    return StructTypeImpl.create(Optional.of(name), false, true, Optional.empty());
  }

  /** Returns what stands for the struct of a name among its own fields. */
  @Factory
  static StructType structReference(String name) {
    return StructTypeImpl.create(Optional.of(name), false, false, Optional.empty());
  }

  /** Returns the type of a function that takes just these parameters. */
  @Factory
  static FuncType funcType(Type result, Type... parameters) {
    return Llvm.funcType(result, List.of(parameters), false);
  }

  /** Returns the type of a function that takes these parameters, and then any more. */
  @Factory
  static FuncType variadicFuncType(Type result, Type... parameters) {
    return Llvm.funcType(result, List.of(parameters), true);
  }
}
