package dev.irdl.jvm.internal.code;

import java.util.List;

/** A generated static final field, which the JIT takes for a constant. */
public final class StaticField implements Operator {
  private final String name;
  private final Expr initial;
  private String owner = "";

  StaticField(String name, Expr initial) {
    this.name = name;
    this.initial = initial;
  }

  public String name() {
    return name;
  }

  public Class<?> type() {
    return initial.type();
  }

  /** Returns the internal name of the class that holds the field. */
  public String owner() {
    return owner;
  }

  public void placeIn(String className) {
    owner = className;
  }

  Expr read() {
    return Apply.of(this, type(), true, List.of());
  }

  /** Returns what sets the field, which only the initialiser of its class may do. */
  public Expr initialization() {
    return Apply.of(this, void.class, false, List.of(initial));
  }
}
