package dev.irdl.llvm.internal;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import dev.irdl.llvm.FuncOp;
import dev.irdl.llvm.type.LlvmTypes;
import dev.irdl.llvm.type.PointerType;
import dev.irdl.trait.FunctionLike;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the attributes whose names start with {@code llvm.}, on ops, parameters and results. */
public final class LlvmAttributes implements Dialect.AttributeVerifier {
  /** What an attribute must be, and what it may be said of. */
  private record Rule(Class<? extends Attribute> value, Class<? extends Type> subject) {}

  private static final Rule POINTER_FLAG = new Rule(UnitAttr.class, PointerType.class);
  private static final Rule POINTEE_TYPE = new Rule(Type.class, PointerType.class);
  private static final Rule POINTER_NUMBER = new Rule(IntegerAttr.class, PointerType.class);
  private static final Rule INTEGER_FLAG = new Rule(UnitAttr.class, IntegerType.class);
  private static final Rule FLAG = new Rule(UnitAttr.class, Type.class);

  private static final Set<String> PARAMETERS_ONLY =
      Set.of(
          "llvm.alignstack",
          "llvm.allocalign",
          "llvm.allocptr",
          "llvm.byref",
          "llvm.byval",
          "llvm.inalloca",
          "llvm.nest",
          "llvm.nocapture",
          "llvm.nofree",
          "llvm.preallocated",
          "llvm.readnone",
          "llvm.readonly",
          "llvm.returned",
          "llvm.sret",
          "llvm.writeonly");

  @Override
  public void verify(Operation op, String name, Attribute value, Verification check) {
    check.require(
        !name.equals("llvm.data_layout") || value instanceof StringAttr,
        "needs a string as '%s', but has %s",
        name,
        value);
  }

  @Override
  public void verifyParameter(
      Operation function, int index, String name, Attribute value, Verification check) {
    List<Type> types =
        function instanceof FuncOp own
            ? own.type().parameterTypes()
            : function.as(FunctionLike.class).orElseThrow().functionType().inputs();
    verifyFor(types.get(index), name, value, check);
  }

  @Override
  public void verifyResult(
      Operation function, int index, String name, Attribute value, Verification check) {
    check.require(!PARAMETERS_ONLY.contains(name), "cannot give a result '%s'", name);
    verifyFor(
        function.as(FunctionLike.class).orElseThrow().functionType().results().get(index),
        name,
        value,
        check);
  }

  private static void verifyFor(Type type, String name, Attribute value, Verification check) {
    Rule rule = ruleFor(name);
    if (rule != null) {
      check.require(rule.value().isInstance(value), "cannot give '%s' the value %s", name, value);
      // Another dialect's type may yet be lowered to the right one.
      check.require(
          rule.subject().isInstance(type) || !LlvmTypes.isCompatible(type),
          "cannot say '%s' of %s",
          name,
          type);
    }
  }

  private static @Nullable Rule ruleFor(String name) {
    return switch (name) {
      case "llvm.nest",
          "llvm.noalias",
          "llvm.nocapture",
          "llvm.nofree",
          "llvm.nonnull",
          "llvm.readnone",
          "llvm.readonly",
          "llvm.writeonly" ->
          POINTER_FLAG;
      case "llvm.byref",
          "llvm.byval",
          "llvm.elementtype",
          "llvm.inalloca",
          "llvm.preallocated",
          "llvm.sret" ->
          POINTEE_TYPE;
      case "llvm.align", "llvm.dereferenceable", "llvm.dereferenceable_or_null" -> POINTER_NUMBER;
      case "llvm.signext", "llvm.zeroext" -> INTEGER_FLAG;
      case "llvm.inreg", "llvm.noundef", "llvm.returned" -> FLAG;
      case "llvm.alignstack" -> new Rule(IntegerAttr.class, Type.class);
      default -> null;
    };
  }
}
