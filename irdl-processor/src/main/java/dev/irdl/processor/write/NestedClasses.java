package dev.irdl.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;

/**
 * Gathers the small classes through which core calls a definition's methods. They are not lambdas,
 * since linking a lambda costs a program's start several times what loading a class does.
 */
final class NestedClasses {
  private final ClassName outer;

  /** Each class is a file, and some file systems ignore case. */
  private final Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  private final List<TypeSpec> classes = new ArrayList<>();

  NestedClasses(ClassName outer) {
    this.outer = outer;
  }

  /** Starts a class that implements an interface. {@link #instantiate} finishes it. */
  TypeSpec.Builder start(String name, TypeName base) {
    String free = NameAllocator.toJavaIdentifier(name);
    while (!names.add(free)) {
      free += "_";
    }
    return TypeSpec.classBuilder(free)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
        .addSuperinterface(base);
  }

  ClassName add(TypeSpec.Builder builder) {
    TypeSpec type = builder.build();
    classes.add(type);
    return outer.nestedClass(type.name());
  }

  /** Adds a class, and returns the expression that makes an instance. */
  CodeBlock instantiate(TypeSpec.Builder builder) {
    return CodeBlock.of("new $T()", add(builder));
  }

  /** Returns an expression for a {@code Supplier} of a value. */
  CodeBlock supplier(String name, Class<?> supplied, CodeBlock value) {
    return instantiate(
        start(name, ParameterizedTypeName.get(Supplier.class, supplied))
            .addMethod(override("get").returns(supplied).addStatement("return $L", value).build()));
  }

  List<TypeSpec> all() {
    return classes;
  }

  static MethodSpec.Builder override(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC);
  }
}
