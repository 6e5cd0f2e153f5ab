package dev.irdl.processor.model;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/**
 * A type or an attribute.
 *
 * @param element its class
 * @param name its name without the prefix
 * @param keyword the bare word that stands for it, or the empty string
 * @param doc its Javadoc
 * @param isType whether it is a type
 * @param isTyped whether it is an attribute whose type follows it
 * @param isRecursive whether it can hold itself by name
 * @param parameters its parameters
 * @param variables its constraint variables, each after those that it uses
 * @param syntax its syntax
 * @param creator the name of the hidden subclass's method that makes an instance
 */
public record AttrModel(
    TypeElement element,
    String name,
    String keyword,
    String doc,
    boolean isType,
    boolean isTyped,
    boolean isRecursive,
    List<MemberModel> parameters,
    List<ConstraintModel.Variable> variables,
    SyntaxModel syntax,
    String creator) {
  /** Returns what its factories take: all parameters, and only those that are required. */
  public List<List<MemberModel>> parameterLists() {
    return Stream.of(
            parameters, parameters.stream().filter(member -> !member.canBeOmitted()).toList())
        .distinct()
        .toList();
  }

  /** Returns the name as text spells it, such as {@code !cmath.complex} or {@code tensor}. */
  public String spelling(DialectName dialect) {
    return keyword.isEmpty() ? (isType ? "!" : "#") + dialect.prefix() + "." + name : keyword;
  }

  /** Returns the name after a {@code !} or a {@code #}. */
  public String markedName() {
    return (isType ? "!" : "#") + name;
  }

  /** Returns whether so many parameters can be left out that a builder is easier than a factory. */
  public boolean meritsBuilder() {
    return parameters.stream().filter(MemberModel::canBeOmitted).count() >= 3;
  }
}
