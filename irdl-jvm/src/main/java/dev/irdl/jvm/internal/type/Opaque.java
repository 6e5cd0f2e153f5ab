package dev.irdl.jvm.internal.type;

import java.util.List;

/** A value of a Java type that the IR only passes around. */
public record Opaque(JavaType javaType) implements Single {
  @Override
  public Class<?> storage() {
    return javaType.erased();
  }

  @Override
  public List<JavaType> javaTypes() {
    return List.of(javaType);
  }
}
