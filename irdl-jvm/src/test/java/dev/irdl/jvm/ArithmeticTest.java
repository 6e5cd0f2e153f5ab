package dev.irdl.jvm;

import static dev.irdl.jvm.Programs.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.irdl.arith.Arith;
import dev.irdl.arith.CmpIPredicate;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.ModuleOp;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.cf.Cf;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Block;
import dev.irdl.ir.Mapping;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.math.ElementaryOp;
import dev.irdl.math.IPowIOp;
import dev.irdl.math.PowFOp;
import dev.irdl.math.SincosOp;
import java.lang.invoke.MethodHandle;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs every op on numbers against its fold, on edge values. */
class ArithmeticTest {
  private static final List<String> NAMES = List.of("%a", "%b", "%c");

  @TestFactory
  Stream<DynamicTest> opsAgreeWithTheirFolds() {
    return ScalarOps.all().stream().map(op -> dynamicTest(op.name(), () -> check(op)));
  }

  private static void check(ScalarOps.Op op) throws Throwable {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < op.forms().size(); i++) {
      text.append(function("f" + i, op.name(), op.forms().get(i)));
    }
    ModuleOp module = (ModuleOp) parse(text.toString());
    List<Operation> functions = module.block().getOperations();
    functions.forEach(function -> addConstantVariants((FuncOp) function));
    JvmProgram program = Programs.CHECKED.compile(module);
    for (Operation function : functions) {
      check((FuncOp) function, program);
    }
  }

  private static String function(String name, String op, ScalarOps.Form form) {
    String parameters =
        IntStream.range(0, form.operands().size())
            .mapToObj(i -> NAMES.get(i) + ": " + form.operands().get(i))
            .collect(Collectors.joining(", "));
    String types = String.join(", ", form.results());
    String results = form.results().size() == 1 ? "%x" : "%x, %y";
    return "func.func @%s(%s) -> (%s) {\n%s = %s %s\nreturn %s : %s\n}\n"
        .formatted(name, parameters, types, results, op, form.syntax(), results, types);
  }

  /**
   * The compiler treats constants apart. So the function gets a parameter that picks among copies
   * of the op: the op itself, then one for each edge value as its last operand, then as all of
   * them.
   */
  private static void addConstantVariants(FuncOp function) {
    Block entry = function.body().getEntry();
    Operation op = entry.getFirst();
    List<Scalar> values = EdgeValues.of(op.getOperand(op.getOperandCount() - 1).getType());
    Value choice = entry.addArgument(Types.INDEX, function.getLocation());
    function.setFunctionType(function.functionType().withInput(Types.INDEX));
    Block rest = entry.splitBefore(op);
    Block test = entry;
    for (int variant = 1; variant <= 2 * values.size(); variant++) {
      Block copy = function.body().append(new Block());
      IrBuilder b = IrBuilder.atEnd(copy);
      b.setLocation(op.getLocation());
      Mapping mapping = new Mapping();
      List<Scalar> fixed = fixedOperands(op, variant);
      for (int i = 0; i < fixed.size(); i++) {
        mapping.put(
            op.getOperand(op.getOperandCount() - fixed.size() + i),
            Arith.constant(b, fixed.get(i).toAttribute()));
      }
      rest.forEach(each -> copy.append(mapping.clone(each)));
      Block next = function.body().append(new Block());
      b.moveToEnd(test);
      Value chosen =
          Arith.cmpi(
              b, CmpIPredicate.EQ, choice, Arith.constant(b, IntegerAttr.of(variant, Types.INDEX)));
      Cf.condBr(b, chosen, copy, List.of(), next, List.of());
      test = next;
    }
    Cf.br(IrBuilder.atEnd(test), rest, List.of());
  }

  /** Returns the last operands of a variant. */
  private static List<Scalar> fixedOperands(Operation op, int variant) {
    List<Type> types = op.getOperandTypes();
    List<Scalar> last = EdgeValues.of(types.get(types.size() - 1));
    if (variant <= last.size()) {
      return List.of(last.get(variant - 1));
    }
    List<Scalar> all = new ArrayList<>();
    for (Type type : types) {
      List<Scalar> values = EdgeValues.of(type);
      all.add(values.get((variant + 5 * all.size()) % values.size()));
    }
    return all;
  }

  private static void check(FuncOp function, JvmProgram program) throws Throwable {
    MethodHandle handle = program.handle(function.name());
    Operation op = function.body().getEntry().getNext().getFirst().clone();
    List<List<Scalar>> rows = List.of(List.of());
    for (Type type : op.getOperandTypes()) {
      List<Scalar> values = EdgeValues.of(type);
      rows =
          rows.stream()
              .flatMap(
                  row ->
                      values.stream()
                          .map(value -> Stream.concat(row.stream(), Stream.of(value)).toList()))
              .toList();
    }
    List<Scalar> last = EdgeValues.of(op.getOperand(op.getOperandCount() - 1).getType());
    int compared = 0;
    for (List<Scalar> row : rows) {
      compared += check(op, handle, row, 0, 1 + last.indexOf(row.get(row.size() - 1)));
    }
    for (int variant = last.size() + 1; variant <= 2 * last.size(); variant++) {
      check(op, handle, fixedOperands(op, variant), variant);
    }
    assertThat(compared).as("defined results of %s", op).isPositive();
  }

  private static int check(Operation op, MethodHandle handle, List<Scalar> row, int... variants)
      throws Throwable {
    List<Scalar> expected = Folds.expected(op, row);
    Object[] arguments = new Object[row.size() + 1];
    for (int variant : variants) {
      Arrays.setAll(
          arguments,
          i ->
              i == row.size()
                  ? (Object) (long) variant
                  : EdgeValues.toJava(row.get(i), handle.type().parameterType(i)));
      boolean divides = op.getName().contains("div") || op.getName().contains("rem");
      if (divides && !(row.get(1).type() instanceof FloatType) && row.get(1).isZero()) {
        assertThatThrownBy(() -> handle.invokeWithArguments(arguments))
            .isInstanceOf(ArithmeticException.class);
      } else if (!expected.isEmpty() || !(op instanceof IPowIOp)) {
        // Poison, too, must be some value of its type.
        Object returned = handle.invokeWithArguments(arguments);
        Object[] results = returned instanceof Object[] two ? two : new Object[] {returned};
        for (int i = 0; i < results.length; i++) {
          Scalar actual = EdgeValues.fromJava(results[i], op.getResult(i).getType());
          if (!expected.isEmpty() && !agree(op, actual, expected.get(i))) {
            throw new AssertionError(
                op.getName()
                    + " of "
                    + row
                    + " gave "
                    + actual
                    + " for "
                    + expected
                    + " in variant "
                    + variant);
          }
        }
      }
    }
    return expected.size();
  }

  /** A NaN may be any NaN, and the JVM's elementary functions may differ in the last place. */
  private static boolean agree(Operation op, Scalar actual, Scalar expected) {
    if (actual.equals(expected) || !(actual.type() instanceof FloatType)) {
      return actual.equals(expected);
    }
    if (actual.floatValue().isNaN() || expected.floatValue().isNaN()) {
      return actual.floatValue().isNaN() && expected.floatValue().isNaN();
    }
    boolean isElementary =
        op instanceof ElementaryOp || op instanceof PowFOp || op instanceof SincosOp;
    return isElementary && actual.signed().subtract(expected.signed()).abs().equals(BigInteger.ONE);
  }
}
