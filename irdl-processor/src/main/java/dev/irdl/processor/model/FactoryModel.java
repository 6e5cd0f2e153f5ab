package dev.irdl.processor.model;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/**
 * A hand-written method that the facade forwards to.
 *
 * @param method the method
 * @param name its name in the facade
 * @param parameterNames the names of its parameters
 * @param doc its Javadoc
 * @param isExclusive whether no factory of its name is generated
 */
public record FactoryModel(
    ExecutableElement method,
    String name,
    List<String> parameterNames,
    String doc,
    boolean isExclusive) {
  /** Returns whether all classes in its signature exist. Until one does, its package is unknown. */
  public boolean isResolved() {
    return Stream.of(
            Stream.of(method.getReturnType()),
            method.getParameters().stream().map(Element::asType),
            method.getThrownTypes().stream(),
            method.getTypeParameters().stream().flatMap(each -> each.getBounds().stream()))
        .<TypeMirror>flatMap(types -> types)
        .allMatch(FactoryModel::isResolved);
  }

  private static boolean isResolved(@Nullable TypeMirror type) {
    if (type == null) {
      return true;
    }
    return switch (type.getKind()) {
      case ERROR -> false;
      case ARRAY -> isResolved(((ArrayType) type).getComponentType());
      case WILDCARD ->
          isResolved(((WildcardType) type).getExtendsBound())
              && isResolved(((WildcardType) type).getSuperBound());
      case DECLARED ->
          isResolved(((DeclaredType) type).getEnclosingType())
              && ((DeclaredType) type)
                  .getTypeArguments().stream().allMatch(FactoryModel::isResolved);
      default -> true;
    };
  }
}
