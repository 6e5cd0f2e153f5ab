package dev.irdl.importer.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;

/** An annotation whose elements share a line, where JavaPoet would give each its own. */
final class InlineAnnotation {
  private final ClassName type;
  private final List<CodeBlock> elements = new ArrayList<>();

  InlineAnnotation(Class<?> type) {
    this.type = ClassName.get(type);
  }

  InlineAnnotation add(String name, String format, Object... arguments) {
    elements.add(CodeBlock.of("$L = $L", name, CodeBlock.of(format, arguments)));
    return this;
  }

  boolean isEmpty() {
    return elements.isEmpty();
  }

  AnnotationSpec build() {
    AnnotationSpec.Builder annotation = AnnotationSpec.builder(type);
    // JavaPoet writes a sole element named "value" bare.
    return (isEmpty() ? annotation : annotation.addMember("value", CodeBlock.join(elements, ",$W")))
        .build();
  }
}
