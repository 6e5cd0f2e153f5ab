package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.builtin.ComplexType;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.check.NestedTupleOf;
import dev.irdl.builtin.check.TupleOf;
import dev.irdl.check.Each;
import dev.irdl.check.OfType;
import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.cpp.Cpp.Kind;
import dev.irdl.importer.model.Rule;
import dev.irdl.spi.signature.Arity;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The ways to reach a part of a type or an attribute that an annotation can state. */
record Projections(Classes classes, Parameters parameters) {
  private static final Map<String, Class<?>> LISTS =
      Map.of(
          "cast<ArrayAttr>($_self)", Each.class,
          "cast<TupleType>($_self).getTypes()", TupleOf.class,
          "getFlattenedTypes(cast<TupleType>($_self))", NestedTupleOf.class);

  /** Returns what applies a rule to the part that an expression takes from {@code $_self}. */
  Optional<UnaryOperator<Rule>> of(Cpp part) {
    if (part.kind() != Kind.METHOD
        || part.parts().size() != 1
        || !part.part(0).withoutCasts().equals(Cpp.SELF)) {
      return Optional.empty();
    }
    String cast = part.part(0).classesOf("cast").stream().findFirst().orElse("");
    if (cast.equals("TypeAttr") && part.text().equals("getValue")) {
      return Optional.of(UnaryOperator.identity()); // A type is an attribute here.
    }
    Target target = classes.find(cast).orElse(null);
    if (target == null) {
      return Optional.empty();
    }
    if (part.text().equals("getType") && TypedAttr.class.isAssignableFrom(target.kind())) {
      return within(OfType.class);
    }
    if (part.text().equals("getElementType") && ShapedType.class.isAssignableFrom(target.kind())) {
      return within(ElementsOf.class);
    }
    Optional<String> parameter =
        part.text().equals("getElementType") && target.kind() == ComplexType.class
            ? Optional.of("elementType")
            : parameters
                .find(target, part.text())
                .filter(
                    found ->
                        found.arity == Arity.SINGLE && found.stored().sort().isA(Attribute.class))
                .map(found -> found.method);
    return parameter.map(
        name ->
            inner ->
                inner.equals(Rule.any())
                    ? inner
                    : new Rule.Parameters(
                        Objects.requireNonNull(target.type()), List.of(name), List.of(inner)));
  }

  /** Returns what stands for such a part in a predicate that is about just that part. */
  static Cpp selfFor(Cpp part) {
    return part.text().equals("getType") && part.part(0).text().contains("Elements")
        ? new Cpp(Kind.CALL, "cast<ShapedType>", List.of(Cpp.SELF))
        : Cpp.SELF;
  }

  /** Recognises a call of a function on each element of an array or a tuple. */
  static Optional<UnaryOperator<Rule>> ofEach(Cpp call, String function) {
    if (!call.is(Kind.CALL, "all_of")
        || call.parts().size() != 2
        || call.part(1).kind() != Kind.LAMBDA) {
      return Optional.empty();
    }
    Cpp element = Cpp.name(call.part(1).text());
    Cpp applied = new Cpp(Kind.CALL, function, List.of(element));
    Class<?> annotation = LISTS.get(call.part(0).toString());
    return annotation != null
            && List.of(applied, Cpp.operator("&&", element, applied)).contains(call.part(1).part(0))
        ? within(annotation)
        : Optional.empty();
  }

  private static Optional<UnaryOperator<Rule>> within(Class<?> annotation) {
    return Optional.of(
        inner ->
            inner.equals(Rule.any()) ? inner : new Rule.Within(ClassName.get(annotation), inner));
  }
}
