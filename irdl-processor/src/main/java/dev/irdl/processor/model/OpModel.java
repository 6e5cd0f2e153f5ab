package dev.irdl.processor.model;

import com.palantir.javapoet.ClassName;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * An op.
 *
 * @param element its class
 * @param builder the class of its builder
 * @param name its name without the prefix
 * @param factory the words from which its factories are named
 * @param doc its Javadoc
 * @param members its members
 * @param signature its members as core sees them, with stand-ins for what exists only at run time
 * @param equalSizes the kinds of member whose sizes are declared equal
 * @param variables its constraint variables, each after those that it uses
 * @param traits its traits
 * @param syntax its custom syntax, if it has one
 * @param setters the setters that it declares
 * @param canonicalForms its {@code @Canonicalize} methods
 */
public record OpModel(
    TypeElement element,
    ClassName builder,
    String name,
    String factory,
    String doc,
    List<MemberModel> members,
    Signature signature,
    List<MemberKind> equalSizes,
    List<ConstraintModel.Variable> variables,
    List<TraitModel> traits,
    @Nullable SyntaxModel syntax,
    List<Setter> setters,
    List<ExecutableElement> canonicalForms) {
  /**
   * A declared setter.
   *
   * @param method the abstract method
   * @param member what it sets
   * @param takesOptional whether its parameter is an {@code Optional}
   */
  public record Setter(ExecutableElement method, MemberModel member, boolean takesOptional) {}
}
