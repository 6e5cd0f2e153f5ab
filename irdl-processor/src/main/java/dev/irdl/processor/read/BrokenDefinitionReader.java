package dev.irdl.processor.read;

import com.palantir.javapoet.ClassName;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Result;
import dev.irdl.attribute.Attribute;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.processor.model.BrokenDefinition;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * Reads enough of a definition that has mistakes to write stubs for it, so that code which uses it
 * draws no further errors.
 */
final class BrokenDefinitionReader {
  private BrokenDefinitionReader() {}

  static BrokenDefinition read(Env env, TypeElement type, boolean isOp) {
    Map<String, ExecutableElement> accessors = new TreeMap<>();
    Set<String> results = new HashSet<>();
    for (List<ExecutableElement> declarations : new Hierarchy(env, type).abstractMethods) {
      for (ExecutableElement method : declarations) {
        accessors.put(method.getSimpleName().toString(), method);
        if (AnnotationUse.has(method, Result.class)) {
          results.add(method.getSimpleName().toString());
        }
      }
    }
    boolean givesValue =
        results.size() == 1
            && accessors.values().stream()
                .allMatch(
                    method ->
                        results.contains(method.getSimpleName().toString())
                            ? Env.is(method.getReturnType(), Value.class)
                            : !method.getReturnType().toString().contains(Region.class.getName()));
    Class<?> base = isOp ? Operation.class : Attribute.class;
    boolean isUsable = env.isA(type, base) && !type.getModifiers().contains(Modifier.PRIVATE);
    return new BrokenDefinition(
        type,
        isOp ? AnnotationUse.find(type, OpDef.class).orElseThrow().string("name") : null,
        isUsable ? ClassName.get(type) : ClassName.get(base),
        givesValue,
        List.copyOf(accessors.keySet()));
  }
}
