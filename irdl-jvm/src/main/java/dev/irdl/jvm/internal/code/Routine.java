package dev.irdl.jvm.internal.code;

import dev.irdl.attribute.Location;
import java.lang.invoke.MethodType;
import java.util.List;

/** A generated method. As an operator it calls that method, wherever it ends up. */
public final class Routine implements Operator {
  private final String name;
  private final MethodType type;
  private final Location location;
  private final boolean isStatic;
  private Code code;
  private String owner = "";

  Routine(String name, MethodType type, Location location, boolean isStatic) {
    this.name = name;
    this.type = type;
    this.location = location;
    this.isStatic = isStatic;
    this.code = new Code(type.parameterList());
  }

  /** Returns a method that implements one of an interface, and does not use its receiver. */
  public static Routine overriding(String name, MethodType type, Location location) {
    return new Routine(name, type, location, false);
  }

  public String name() {
    return name;
  }

  public MethodType type() {
    return type;
  }

  public Location location() {
    return location;
  }

  public boolean isStatic() {
    return isStatic;
  }

  public Code code() {
    return code;
  }

  /** Drops the code, and returns an empty one that takes its place. */
  public Code restart() {
    code = new Code(type.parameterList());
    return code;
  }

  /** Returns the internal name of the class that holds the method. */
  public String owner() {
    return owner;
  }

  public void placeIn(String className) {
    owner = className;
  }

  public Expr call(List<? extends Expr> arguments) {
    return Apply.of(this, type.returnType(), false, List.copyOf(arguments));
  }
}
