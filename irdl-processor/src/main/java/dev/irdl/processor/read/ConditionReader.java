package dev.irdl.processor.read;

import static dev.irdl.processor.model.Condition.ALWAYS;
import static dev.irdl.processor.model.Condition.all;
import static dev.irdl.processor.model.Condition.either;

import com.palantir.javapoet.TypeName;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.check.Each;
import dev.irdl.check.F32;
import dev.irdl.check.F64;
import dev.irdl.check.I1;
import dev.irdl.check.I16;
import dev.irdl.check.I32;
import dev.irdl.check.I64;
import dev.irdl.check.I8;
import dev.irdl.check.Index;
import dev.irdl.check.OfType;
import dev.irdl.check.Range;
import dev.irdl.check.SignlessInteger;
import dev.irdl.processor.model.Condition;
import dev.irdl.processor.model.Condition.Part;
import dev.irdl.processor.model.ConstraintModel;
import dev.irdl.storage.Storage;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Translates the library's own constraints and storages into conditions, on which contradictions
 * can be proved.
 */
record ConditionReader(Env env) {
  private static final String BUILTIN = "dev.irdl.builtin.";
  private static final Map<String, Type> STOCK_TYPES =
      Map.of(
          I1.class.getName(), I1.VALUE,
          I8.class.getName(), I8.VALUE,
          I16.class.getName(), I16.VALUE,
          I32.class.getName(), I32.VALUE,
          I64.class.getName(), I64.VALUE,
          Index.class.getName(), Index.VALUE,
          F32.class.getName(), F32.VALUE,
          F64.class.getName(), F64.VALUE);

  static List<Condition> of(List<ConstraintModel> constraints) {
    return constraints.stream().map(ConstraintModel::condition).toList();
  }

  Condition instance(Class<?> type) {
    return instance(env.libraryClass(type));
  }

  private static Condition instance(@Nullable TypeElement type) {
    return type == null ? ALWAYS : new Condition.Instance(type, false);
  }

  private Condition builtin(String name) {
    return instance(env.elements().getTypeElement(BUILTIN + name));
  }

  private Condition signlessInteger() {
    return new Condition.Test("signless", instance(IntegerType.class));
  }

  private Condition constant(Type type) {
    return new Condition.Constant(
        type,
        type instanceof IntegerType
            ? signlessInteger()
            : all(instance(type.getClass()), instance(Type.class)));
  }

  /** Returns the condition of a type that has {@code @Eq}, given the code of its value. */
  Condition equalTo(TypeElement holder, VariableElement field, String code) {
    Type stock = STOCK_TYPES.get(holder.getQualifiedName().toString());
    if (stock != null) {
      return constant(stock);
    }
    Object value = field.getConstantValue();
    if (value != null) {
      return new Condition.Constant(
          value,
          value instanceof Long || value instanceof Integer
              ? exactly(((Number) value).longValue(), code)
              : ALWAYS);
    }
    // The initializer has not been run, so two of these may well be equal.
    return new Condition.Test(
        code,
        env.isA(field.asType(), Attribute.class) ? instance(Env.classOf(field.asType())) : ALWAYS);
  }

  /** Returns what is known of a number once it is stored, given code that names its storage. */
  Condition exactly(long number, String code) {
    return code.matches(".*\\.Storages\\.of(Int|Long|BigInteger)\\(.*")
        ? all(instance(IntegerAttr.class), new Condition.Bounds(number, number))
        : ALWAYS;
  }

  /** Returns the condition of an annotation that has {@code @Check}. */
  Condition check(AnnotationUse use, CheckReader.Call call) {
    Condition argument = new Condition.All(of(call.constraints()));
    Condition array = either(instance(ArrayAttr.class), instance(DenseArrayAttr.class));
    String name = use.type().getQualifiedName().toString();
    if (use.is(SignlessInteger.class)) {
      return signlessInteger();
    }
    if (use.is(OfType.class)) {
      return typed(TypedAttr.class, argument);
    }
    if (name.equals(BUILTIN + "ElementsOf")) {
      return all(builtin("ShapedType"), new Part("element", argument));
    }
    if (name.equals(BUILTIN + "Like")) {
      Condition container = either(builtin("VectorType"), builtin("TensorType"));
      return either(
          all(container, new Part("element", argument)),
          all(new Condition.Not(container), argument));
    }
    // Whatever the elements must satisfy, an empty array does.
    Condition implied = use.is(Each.class) ? array : ALWAYS;
    // A custom check need not apply the constraints that it is given, but its negation depends on
    // their variables.
    Condition test =
        new Condition.Test(call.code().toString(), all(implied, either(ALWAYS, argument)));
    if (use.is(Range.class)) {
      Condition bounds = new Condition.Bounds(use.number("min"), use.number("max"));
      return either(all(instance(IntegerAttr.class), bounds), all(array, test));
    }
    return test;
  }

  private Condition typed(Class<?> kind, Condition type) {
    return all(instance(kind), new Part("type", all(instance(Type.class), type)));
  }

  /** Returns what holds for any attribute that stores a Java type, given its stated storage. */
  Condition stored(TypeMirror type, @Nullable TypeElement storage) {
    TypeName boxed = TypeName.get(type).box();
    if (storage != null && env.isA(storage, Storage.class)) {
      return ALWAYS;
    }
    if (env.isA(type, Attribute.class)) {
      return instance(Env.classOf(type));
    }
    if (Env.is(type, String.class)) {
      return instance(StringAttr.class);
    }
    if (Env.is(type, List.class)) {
      return either(instance(ArrayAttr.class), instance(DenseArrayAttr.class));
    }
    if (boxed.equals(TypeName.BOOLEAN.box())) {
      return either(instance(UnitAttr.class), instance(IntegerAttr.class));
    }
    Type usual =
        Map.of(
                TypeName.INT.box(), I32.VALUE,
                TypeName.LONG.box(), I64.VALUE,
                TypeName.get(BigInteger.class), I64.VALUE,
                TypeName.FLOAT.box(), F32.VALUE,
                TypeName.DOUBLE.box(), F64.VALUE)
            .get(boxed);
    if (usual == null) {
      return ALWAYS;
    }
    Type stated = storage == null ? usual : STOCK_TYPES.get(storage.getQualifiedName().toString());
    return typed(
        usual instanceof IntegerType ? IntegerAttr.class : FloatAttr.class,
        stated == null ? ALWAYS : constant(stated));
  }
}
