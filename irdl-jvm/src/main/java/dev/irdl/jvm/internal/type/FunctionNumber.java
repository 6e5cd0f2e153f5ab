package dev.irdl.jvm.internal.type;

import java.util.List;

/** A function as a value: its number, from 1, among those of its type whose address is taken. */
public record FunctionNumber() implements Single {
  @Override
  public Class<?> storage() {
    return int.class;
  }

  @Override
  public List<JavaType> javaTypes() {
    return List.of();
  }
}
