package dev.irdl.jvm.internal.code;

import static dev.irdl.jvm.internal.code.Conditions.holds;
import static dev.irdl.jvm.internal.code.Conditions.not;
import static dev.irdl.jvm.internal.code.Exprs.newArray;
import static dev.irdl.jvm.internal.code.Exprs.setElement;
import static org.objectweb.asm.Opcodes.IFGE;

import dev.irdl.attribute.Location;
import dev.irdl.ir.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** The statements of a routine, and the means to add more. */
public final class Code {
  /** A larger switch is cut in two, so that every statement fits in a method. */
  private static final int MOST_CASES = 128;

  private final List<Variable> parameters = new ArrayList<>();
  private List<Statement> statements = new ArrayList<>();
  private int variableCount;
  private boolean reachable = true;
  private @Nullable Operation origin;

  Code(List<Class<?>> parameterTypes) {
    parameterTypes.forEach(type -> parameters.add(variable(type)));
  }

  public List<Variable> parameters() {
    return parameters;
  }

  public List<Statement> statements() {
    return statements;
  }

  public int variableCount() {
    return variableCount;
  }

  /** Returns the most bytes that the statements take. */
  public int size() {
    int size = 0;
    for (Statement statement : statements) {
      size += statement.size();
    }
    return size;
  }

  /** Removes what is not needed, and builds trees of the values that are used once. */
  public void simplify() {
    statements = new Simplifier(this).run();
  }

  /** Removes all statements and returns them. The variables stay, and there is no location. */
  public List<Statement> takeStatements() {
    List<Statement> taken = statements;
    statements = new ArrayList<>();
    reachable = true;
    origin = null;
    return taken;
  }

  /** Gives the statements that follow the location of an op. */
  public void locateAt(Operation op) {
    origin = op;
  }

  public Variable variable(Class<?> type) {
    return new Variable(Exprs.onStack(type), variableCount++);
  }

  public List<Variable> variables(List<Class<?>> types) {
    return types.stream().map(this::variable).toList();
  }

  /** Evaluates an expression here, and returns an atom for its value. */
  public Expr let(Expr value) {
    return value.isAtom() ? value : copyOf(value);
  }

  /** Returns a new variable that starts with a value. */
  public Variable copyOf(Expr value) {
    Variable variable = variable(value.type());
    assign(variable, value);
    return variable;
  }

  /** Returns a new array that holds values. */
  public Expr arrayOf(Class<?> element, List<Expr> values) {
    Expr array = let(newArray(element, Literal.of(values.size())));
    for (int i = 0; i < values.size(); i++) {
      evaluate(setElement(array, Literal.of(i), values.get(i)));
    }
    return array;
  }

  public void assign(Variable variable, Expr value) {
    add(Statement.Kind.ASSIGN, value, variable, List.of(), List.of());
  }

  /** Assigns all at once: a value may read any of the variables. */
  public void assignAll(List<Variable> variables, List<Expr> values) {
    Expr[] copies = new Expr[values.size()];
    for (int i = 0; i < copies.length; i++) {
      Expr value = values.get(i);
      copies[i] = value.equals(variables.get(i)) ? value : copyOf(value);
    }
    for (int i = 0; i < copies.length; i++) {
      if (!copies[i].equals(variables.get(i))) {
        assign(variables.get(i), copies[i]);
      }
    }
  }

  public void evaluate(Expr value) {
    add(Statement.Kind.EVALUATE, value, null, List.of(), List.of());
  }

  public void mark(Target target) {
    add(Statement.Kind.MARK, Literal.NOTHING, null, List.of(target), List.of());
  }

  public void jump(Target target) {
    add(Statement.Kind.JUMP, Literal.NOTHING, null, List.of(target), List.of());
  }

  public void jumpIf(Expr condition, Target target) {
    if (Literal.is(condition, 1)) {
      jump(target);
    } else if (!Literal.is(condition, 0)) {
      add(Statement.Kind.BRANCH, condition, null, List.of(target), List.of());
    }
  }

  public void jumpUnless(Expr condition, Target target) {
    jumpIf(not(condition), target);
  }

  /** Jumps by the value of an {@code int} atom. */
  public void switchOn(Expr selector, SortedMap<Integer, Target> cases, Target otherwise) {
    List<Integer> keys = List.copyOf(cases.keySet());
    if (keys.size() <= MOST_CASES) {
      List<Target> targets = new ArrayList<>(cases.values());
      targets.add(otherwise);
      add(Statement.Kind.SWITCH, selector, null, targets, keys);
      return;
    }
    int middle = keys.get(keys.size() / 2);
    Target upper = new Target();
    jumpIf(holds(selector, IFGE, Literal.of(middle)), upper);
    switchOn(selector, cases.headMap(middle), otherwise);
    mark(upper);
    switchOn(selector, cases.tailMap(middle), otherwise);
  }

  /** Returns a value, or {@link Literal#NOTHING}. */
  public void leave(Expr value) {
    add(Statement.Kind.RETURN, value, null, List.of(), List.of());
  }

  public void raise(Expr exception) {
    add(Statement.Kind.THROW, exception, null, List.of(), List.of());
  }

  /** Throws unless a condition holds, and makes the exception only then. */
  public void require(Expr condition, Expr exception) {
    if (!Literal.is(condition, 1)) {
      Target passed = new Target();
      jumpIf(condition, passed);
      raise(exception);
      mark(passed);
    }
  }

  private void add(
      Statement.Kind kind,
      Expr value,
      @Nullable Variable variable,
      List<Target> targets,
      List<Integer> keys) {
    Location location =
        origin == null || value.isPure() ? Location.unknown() : origin.getLocation();
    add(new Statement(kind, value, variable, targets, keys, location));
  }

  /** Adds a statement, unless control cannot get to it. */
  public void add(Statement statement) {
    if (reachable || statement.isMark()) {
      statements.add(statement);
      reachable = statement.fallsThrough();
      if (!statement.isMark()) {
        statement.targets().forEach(Target::markUsed);
      }
    }
  }
}
