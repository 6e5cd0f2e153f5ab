package dev.irdl.importer.model;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.List;

/**
 * The class of an op, a type or an attribute.
 *
 * @param isBase whether a hand-written class extends this one, and carries the declaration
 * @param declaration the elements of {@code OpDef} or {@code AttrDef} but for traits and format
 * @param format the format, or the empty string
 * @param checks the statements of {@code verify}
 */
public record Definition(
    ClassName name,
    Doc doc,
    boolean isOp,
    boolean isBase,
    List<Setting> declaration,
    String format,
    List<ClassName> interfaces,
    List<Accessor> members,
    Behaviour behaviour,
    List<CodeBlock> checks) {

  /**
   * What a definition has besides its members.
   *
   * @param annotations the traits that take arguments
   * @param effects statements that each add to a list named {@code effects}
   */
  public record Behaviour(
      List<ClassName> traits,
      List<AnnotationSpec> annotations,
      List<Constant> constants,
      List<Inference> inferences,
      List<CodeBlock> effects,
      List<ResultName> resultNames) {
    public static Behaviour of(List<ClassName> traits, List<Constant> constants) {
      return new Behaviour(traits, List.of(), constants, List.of(), List.of(), List.of());
    }
  }

  /** A static field, which holds a member's default. */
  public record Constant(TypeName type, String name, CodeBlock value) {}

  /** The name that text gives the first value of a result. */
  public record ResultName(Accessor result, String name) {}

  /**
   * An {@code Infer} method.
   *
   * @param inputs the members whose types it takes, or for properties whose values
   * @param isDefault whether other types are valid too
   */
  public record Inference(
      Accessor target, List<Accessor> inputs, CodeBlock value, boolean isDefault) {}
}
