package dev.irdl.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;

/** Gathers the small classes through which core calls a pair of methods that parse and print. */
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

  /** Adds a class, and returns the expression that makes an instance. */
  CodeBlock instantiate(TypeSpec.Builder builder) {
    TypeSpec type = builder.build();
    classes.add(type);
    return CodeBlock.of("new $T()", outer.nestedClass(type.name()));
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
