package dev.irdl.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.constraint.Constraint;
import dev.irdl.processor.model.ConstraintModel;
import dev.irdl.processor.model.Names;
import dev.irdl.processor.model.StorageModel;
import java.util.function.Supplier;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads a type that has {@code @Eq}: a test for equality with its constant {@code VALUE}. */
final class EqReader {
  private EqReader() {}

  /**
   * Returns the constraint.
   *
   * @param storage that of the member, which encodes a plain value that the member must equal
   */
  static ConstraintModel read(
      Env env, TypeElement holder, AnnotationUse use, Supplier<@Nullable StorageModel> storage) {
    VariableElement field = valueOf(env, holder, use.owner());
    CodeBlock value = CodeBlock.of("$T.VALUE", ClassName.get(holder));
    if (!env.isA(field.asType(), Attribute.class)) {
      StorageModel encoder = storage.get();
      TypeName held = TypeName.get(field.asType()).box();
      if (encoder == null || !encoder.javaType().box().equals(held)) {
        if (encoder != null && encoder.javaType().box().isBoxedPrimitive()) {
          throw use.mistake(
              "@"
                  + holder.getSimpleName()
                  + " can never match; give its VALUE the type "
                  + Names.simple(encoder.javaType()));
        }
        encoder = new StorageReader(env, field, null, true).read(field.asType());
      }
      value = CodeBlock.of("$L.encode($L)", encoder.code(), value);
    }
    return new ConstraintModel(
        Constraint.eq(UnitAttr.VALUE),
        CodeBlock.of("$T.eq($L)", Constraint.class, value),
        holder.getSimpleName().toString(),
        new ConditionReader(env).equalTo(holder, field, value.toString()),
        value);
  }

  /** Returns the constant of a type that has {@code @Eq}. */
  static VariableElement valueOf(Env env, TypeElement holder, Element user) {
    VariableElement field =
        ElementFilter.fieldsIn(holder.getEnclosedElements()).stream()
            .filter(
                each ->
                    each.getSimpleName().contentEquals("VALUE")
                        && each.getModifiers().contains(Modifier.STATIC))
            .findFirst()
            .orElseThrow(
                () ->
                    new Mistake(
                        holder,
                        "@Eq needs a constant; add one such as 'Type VALUE = IntegerType.of(1);'"));
    env.requireAccessible(field, user, false);
    Env.resolved(field.asType(), field);
    return field;
  }
}
