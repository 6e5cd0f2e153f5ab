package dev.irdl.processor.read;

import com.palantir.javapoet.TypeName;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpDef;
import dev.irdl.assembly.NamesArguments;
import dev.irdl.ir.Operation;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.Names;
import dev.irdl.processor.model.OpModel;
import dev.irdl.processor.model.SyntaxModel;
import dev.irdl.processor.model.TraitModel;
import dev.irdl.rewrite.Fold;
import dev.irdl.rewrite.Foldable;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.spi.format.OpFormat;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** Reads a class that has {@code @OpDef}. */
final class OpReader {
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_$]+([.-][A-Za-z0-9_$]+)*");

  private OpReader() {}

  /** Returns the op, or nothing if its members have mistakes, which have then been noted. */
  static Optional<OpModel> read(Env env, TypeElement type) {
    AnnotationUse definition = AnnotationUse.find(type, OpDef.class).orElseThrow();
    Hierarchy hierarchy = new Hierarchy(env, type);
    if (!env.isA(type, Operation.class)) {
      throw new Mistake(type, "an op must extend Operation");
    }
    hierarchy.requireExtensible("@OpDef");
    String name = definition.string("name");
    if (!NAME.matcher(name).matches()) {
      throw definition.mistake(
          "name",
          "an op's name is made of letters, digits and '_', with dots or hyphens between its parts");
    }

    new DefinitionReferences(env).requireLocalName(definition);
    requireFoldableIfFolding(env, hierarchy);
    int before = env.mistakes().count();
    ConstraintReader constraints = new ConstraintReader(env, hierarchy);
    List<MemberModel> declared = new ArrayList<>();
    List<ExecutableElement> setters = new ArrayList<>();
    Members.requireAbstract(env, hierarchy);
    for (List<ExecutableElement> declarations : hierarchy.abstractMethods) {
      ExecutableElement method = declarations.get(declarations.size() - 1);
      if (method.getSimpleName().toString().startsWith("set")
          && method.getParameters().size() == 1) {
        setters.add(method);
      } else {
        env.mistakes()
            .attempt(
                () -> new MemberReader(env, hierarchy, constraints, declarations).readOpMember())
            .ifPresent(declared::add);
      }
    }
    // The format and the hooks would only report the broken member again, as missing.
    if (env.mistakes().count() > before) {
      return Optional.empty();
    }

    Members.requireDivisible(declared);
    new ContradictionCheck(env).check(declared);
    List<MemberModel> members = new InferenceReader(env, hierarchy).attach(declared);
    List<MemberKind> equalSizes = new ArrayList<>();
    if (definition.flag("equalOperandSizes")) {
      equalSizes.add(MemberKind.OPERAND);
    }
    if (definition.flag("equalResultSizes")) {
      equalSizes.add(MemberKind.RESULT);
    }
    Signature signature = Members.signature(members, equalSizes);
    List<TraitModel> traits = TraitReader.read(env, hierarchy, constraints, members);
    SyntaxModel syntax =
        new SyntaxReader(env, hierarchy, members, true)
            .read(format -> OpFormat.check(format, signature));
    if (syntax != null && name.contains("-")) {
      throw definition.mistake(
          "name",
          "a hyphen can be read only in quotes, so this op has only the generic form; remove its custom syntax, or write '_'");
    }
    if (env.isA(type, NamesArguments.class) && signature.members(MemberKind.REGION).isEmpty()) {
      throw new Mistake(
          type,
          "NamesArguments names the arguments of an op's regions, but this op has none; add a region, or remove the interface");
    }
    return Optional.of(
        new OpModel(
            type,
            new DefinitionReferences(env).dialectOf(type).builder(type),
            name,
            definition.string("factory").isEmpty() ? name : definition.string("factory"),
            env.doc(type),
            members,
            signature,
            equalSizes,
            constraints.variables(),
            traits,
            syntax,
            setters.stream().map(method -> setter(env, method, members)).toList(),
            canonicalForms(env, hierarchy)));
  }

  private static void requireFoldableIfFolding(Env env, Hierarchy hierarchy) {
    for (ExecutableElement method : Hierarchy.methodsOf(hierarchy.classes)) {
      if (method.getSimpleName().contentEquals("fold")
          && method.getParameters().isEmpty()
          && Env.is(method.getReturnType(), Fold.class)
          && !env.isA(hierarchy.type, Foldable.class)) {
        throw new Mistake(method, "this is never called; implement Foldable, or rename it");
      }
    }
  }

  private static OpModel.Setter setter(
      Env env, ExecutableElement method, List<MemberModel> members) {
    MemberModel member =
        members.stream()
            .filter(
                each ->
                    method.getSimpleName().contentEquals("set" + Names.capitalize(each.javaName())))
            .findFirst()
            .orElseThrow(
                () ->
                    new Mistake(
                        method,
                        "this setter is named after no member; the accessors are "
                            + members.stream().map(MemberModel::javaName).toList()));
    if (member.kind() == MemberKind.RESULT
        || member.kind() == MemberKind.REGION
        || (member.kind() == MemberKind.SUCCESSOR && member.arity() != Arity.SINGLE)) {
      throw new Mistake(
          method, "only operands, properties and single successors can be set; remove this setter");
    }
    TypeName taken = TypeName.get(method.getParameters().get(0).asType());
    boolean exact = taken.equals(member.returnType());
    if (method.getReturnType().getKind() != TypeKind.VOID
        || !(exact || (member.isOptional() && member.shaped(taken).equals(member.returnType())))) {
      throw new Mistake(
          method, "this setter must return void and take a " + Names.simple(member.returnType()));
    }
    env.requireAccessible(method, method, true);
    return new OpModel.Setter(method, member, exact && member.isOptional());
  }

  private static List<ExecutableElement> canonicalForms(Env env, Hierarchy hierarchy) {
    Map<String, ExecutableElement> forms = new LinkedHashMap<>();
    for (AnnotationUse mirror : hierarchy.annotatedMethods(Canonicalize.class)) {
      ExecutableElement method = (ExecutableElement) mirror.owner();
      if (method.getModifiers().contains(Modifier.STATIC)
          || method.getReturnType().getKind() != TypeKind.BOOLEAN
          || !SyntaxReader.takes(method, Rewriter.class)) {
        throw new Mistake(
            method, "declare this as 'boolean " + method.getSimpleName() + "(Rewriter rewriter)'");
      }
      env.requireAccessible(method, hierarchy.type, true);
      forms.put(method.getSimpleName().toString(), method);
    }
    return List.copyOf(forms.values());
  }
}
