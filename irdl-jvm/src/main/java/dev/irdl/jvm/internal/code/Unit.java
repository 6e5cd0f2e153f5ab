package dev.irdl.jvm.internal.code;

import static java.lang.invoke.MethodType.methodType;

import dev.irdl.attribute.Location;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Routines and fields that are not yet divided among classes. */
public final class Unit {
  private static final int LONGEST_NAME = 200;

  private final List<Routine> routines = new ArrayList<>();
  private final List<StaticField> fields = new ArrayList<>();
  private final Set<String> names = new HashSet<>();

  public List<Routine> routines() {
    return routines;
  }

  public List<StaticField> fields() {
    return fields;
  }

  /** Adds a static routine, whose name is as near to the one given as the JVM allows. */
  public Routine routine(String name, MethodType type, Location location) {
    String legal = legalName(name);
    String unique = legal;
    for (int suffix = routines.size(); !names.add(unique); suffix++) {
      unique = legal + "$" + suffix;
    }
    Routine routine = new Routine(unique, type, location, true);
    routines.add(routine);
    return routine;
  }

  /** Returns an atom for a value that is computed once, when the classes are loaded. */
  public Expr constant(Expr initial) {
    StaticField field = new StaticField("constant" + fields.size(), initial);
    fields.add(field);
    return field.read();
  }

  /** Returns a routine that sets fields as their class is initialised. */
  public static Routine initializer(List<StaticField> fields) {
    Routine routine = new Routine("<clinit>", methodType(void.class), Location.unknown(), true);
    fields.forEach(field -> routine.code().evaluate(field.initialization()));
    routine.code().leave(Literal.NOTHING);
    return routine;
  }

  private static String legalName(String name) {
    char[] letters = name.substring(0, Math.min(name.length(), LONGEST_NAME)).toCharArray();
    for (int i = 0; i < letters.length; i++) {
      boolean legal =
          Character.isJavaIdentifierPart(letters[i])
              && !Character.isIdentifierIgnorable(letters[i]);
      letters[i] = legal ? letters[i] : '_';
    }
    return letters.length == 0 ? "_" : new String(letters);
  }
}
