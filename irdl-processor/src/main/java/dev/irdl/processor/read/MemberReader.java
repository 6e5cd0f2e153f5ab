package dev.irdl.processor.read;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.irdl.annotation.Data;
import dev.irdl.annotation.Eq;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parameter;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.RegionDef;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.SuccessorDef;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.processor.model.Condition;
import dev.irdl.processor.model.ConstraintModel;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.Names;
import dev.irdl.processor.model.StorageModel;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.MemberKind;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads one abstract method, with the methods that it overrides, as a member. */
final class MemberReader {
  static final List<Class<? extends Annotation>> ROLES =
      List.of(
          Operand.class,
          Result.class,
          Property.class,
          RegionDef.class,
          SuccessorDef.class,
          Parameter.class,
          Data.class);

  private final Env env;
  private final Hierarchy hierarchy;
  private final ConstraintReader constraints;
  private final List<ExecutableElement> declarations;
  private final ExecutableElement method;
  private final TypeMirror returned;
  private final @Nullable AnnotationUse role;

  MemberReader(
      Env env,
      Hierarchy hierarchy,
      ConstraintReader constraints,
      List<ExecutableElement> declarations) {
    this.env = env;
    this.hierarchy = hierarchy;
    this.constraints = constraints;
    this.declarations = declarations;
    this.method = declarations.get(declarations.size() - 1);
    this.returned = hierarchy.returnTypeOf(method);
    AnnotationUse found = null;
    for (ExecutableElement declaration : declarations) {
      List<AnnotationUse> roles = rolesOf(declaration);
      if (roles.size() > 1) {
        throw roles
            .get(1)
            .mistake(
                "a member has one role; remove @"
                    + roles.get(0).type().getSimpleName()
                    + " or this");
      }
      found = roles.isEmpty() ? found : roles.get(0);
    }
    this.role = found;
    if (!method.getParameters().isEmpty()
        || !method.getTypeParameters().isEmpty()
        || returned.getKind() == TypeKind.VOID) {
      throw new Mistake(
          method,
          "an abstract method is a member, so it takes no parameters and returns the member; give this one a body");
    }
    env.requireAccessible(method, hierarchy.type, true);
  }

  static List<AnnotationUse> rolesOf(Element method) {
    return AnnotationUse.on(method).stream()
        .filter(mirror -> ROLES.stream().anyMatch(mirror::is))
        .toList();
  }

  private boolean hasRole(Class<? extends Annotation> kind) {
    return role != null && role.is(kind);
  }

  private boolean isNative() {
    return hasRole(Property.class) && requireNonNull(role).flag("isNative");
  }

  MemberModel readOpMember() {
    Arity arity = Arity.SINGLE;
    TypeMirror element = returned;
    TypeMirror optional = Env.argumentOf(returned, Optional.class);
    TypeMirror listed = Env.argumentOf(returned, List.class);
    if (optional != null || listed != null) {
      TypeMirror inner = listed == null ? null : Env.argumentOf(listed, List.class);
      arity = optional != null ? Arity.OPTIONAL : inner != null ? Arity.NESTED : Arity.VARIADIC;
      element = optional != null ? optional : inner != null ? inner : requireNonNull(listed);
    }
    if (hasRole(Property.class)) {
      if (isNative() && requireNonNull(role).flag("inDictionary")) {
        throw role.mistake(
            "isNative", "a native property is never in the dictionary; remove one of the two");
      }
      return constant(
          requireNonNull(role).flag("inDictionary") ? MemberKind.ATTRIBUTE : MemberKind.PROPERTY);
    }
    if (hasRole(Operand.class)) {
      require(
          Env.is(element, Value.class),
          "an operand is a Value, Optional<Value>, List<Value> or List<List<Value>>");
      String segments = requireNonNull(role).string("segments");
      require(segments.isEmpty() || arity == Arity.NESTED, "only a List<List<Value>> has segments");
      return member(MemberKind.OPERAND, arity, null, null, segments);
    }
    if (hasRole(Result.class)) {
      require(
          Env.is(element, Value.class) && arity != Arity.NESTED,
          "a result is a Value, Optional<Value> or List<Value>");
      return member(MemberKind.RESULT, arity, null, null, "");
    }
    if (hasRole(RegionDef.class) || (role == null && Env.is(element, Region.class))) {
      require(
          Env.is(element, Region.class) && arity != Arity.NESTED,
          "a region is a Region, Optional<Region> or List<Region>");
      return member(MemberKind.REGION, arity, null, role == null ? null : region(role), "");
    }
    if (hasRole(SuccessorDef.class) || (role == null && Env.is(element, Block.class))) {
      require(
          Env.is(element, Block.class) && arity != Arity.NESTED,
          "a successor is a Block, Optional<Block> or List<Block>");
      return member(
          MemberKind.SUCCESSOR, arity, null, null, role == null ? "" : role.string("operands"));
    }
    throw new Mistake(
        method,
        "say what "
            + method.getSimpleName()
            + "() is; mark it "
            + (Env.is(element, Value.class)
                ? "@Operand or @Result"
                : "@Property, or give it a body"));
  }

  MemberModel readParameter() {
    if (role != null && !hasRole(Parameter.class) && !hasRole(Data.class)) {
      throw role.mistake(
          "only ops have this kind of member; a parameter needs no annotation, or @Parameter");
    }
    return constant(MemberKind.PARAMETER);
  }

  private void require(boolean condition, String rule) {
    if (!condition) {
      throw new Mistake(
          method, rule + ", but this returns " + Names.simple(TypeName.get(returned)));
    }
  }

  private MemberModel member(
      MemberKind kind,
      Arity arity,
      MemberModel.@Nullable Constant constant,
      MemberModel.@Nullable RegionShape region,
      String companion) {
    String stated = role == null || hasRole(Data.class) ? "" : role.string("name");
    if (role != null
        && !stated.isEmpty()
        && !kind.isConstant()
        && !stated.matches("[A-Za-z_][A-Za-z0-9_]*")) {
      throw role.mistake("name", "a member's name is made of letters, digits and '_'");
    }
    String doc =
        declarations.stream()
            .map(env::doc)
            .filter(text -> !text.isEmpty())
            .reduce((basic, derived) -> derived)
            .orElse("");
    List<ConstraintModel> stating =
        constraints.of(declarations, () -> constant == null ? null : constant.storage());
    if (kind == MemberKind.SUCCESSOR && !stating.isEmpty()) {
      throw new Mistake(
          method, "a successor takes no constraints; put them on the operands that it forwards");
    }
    return new MemberModel(
        method,
        TypeName.get(returned),
        kind,
        stated.isEmpty() ? method.getSimpleName().toString() : stated,
        doc,
        arity,
        stating,
        constant,
        region,
        companion,
        null);
  }

  /** Returns how this member is stored, given that it is a constant of this kind. */
  StorageModel storage(MemberKind kind) {
    TypeMirror type =
        Objects.requireNonNullElse(Env.argumentOf(returned, Optional.class), returned);
    AnnotationUse settings = hasRole(Data.class) ? null : role;
    StorageReader reader =
        new StorageReader(env, method, settings, kind == MemberKind.PARAMETER || isNative());
    boolean isUnit =
        kind != MemberKind.PARAMETER
            && returned.getKind() == TypeKind.BOOLEAN
            && requireNonNull(settings).strings("defaultValue").isEmpty()
            && settings.isVoid("storage");
    return isUnit
        ? StorageReader.unit()
        : hasRole(Data.class) ? reader.data(type) : reader.read(type);
  }

  private Condition storedCondition() {
    if (hasRole(Data.class)) {
      return Condition.ALWAYS;
    }
    return new ConditionReader(env)
        .stored(
            Objects.requireNonNullElse(Env.argumentOf(returned, Optional.class), returned),
            role == null || role.isVoid("storage") ? null : role.oneClass("storage"));
  }

  /** Returns what holds for this parameter in every instance, leaving out what variables say. */
  Condition parameterCondition() {
    if (Env.is(returned, Optional.class)) {
      return Condition.ALWAYS;
    }
    List<Condition> known =
        new ArrayList<>(
            ConditionReader.of(constraints.of(declarations, () -> storage(MemberKind.PARAMETER))));
    known.removeIf(Satisfiability::hasVariables);
    known.add(storedCondition());
    return new Condition.All(known);
  }

  private MemberModel constant(MemberKind kind) {
    TypeMirror optional = Env.argumentOf(returned, Optional.class);
    TypeMirror type = optional != null ? optional : returned;
    AnnotationUse settings = hasRole(Data.class) ? null : role;
    List<String> defaults = settings == null ? List.of() : settings.strings("defaultValue");
    StorageModel storage = storage(kind);
    requireSatisfiable(type);
    boolean isRequired = settings != null && settings.flag("required");
    if (settings != null
        && isRequired
        && (optional != null || storage.isUnit() || !defaults.isEmpty())) {
      throw settings.mistake("required", "this member can be left out; remove this");
    }
    CodeBlock defaultValue =
        storage.flagType() != null && optional == null && !isRequired
            ? CodeBlock.of("$T.of()", Set.class)
            : null;
    if (settings != null && !defaults.isEmpty()) {
      if (optional != null) {
        throw settings.mistake(
            "defaultValue",
            "a member with a default is never absent; remove Optional or the default");
      }
      defaultValue = defaultValue(settings, String.join(",", defaults), storage, type);
    }
    boolean stored = kind == MemberKind.PARAMETER || requireNonNull(settings).flag("storeDefault");
    return member(
        kind,
        storage.isUnit() || optional != null ? Arity.OPTIONAL : Arity.SINGLE,
        new MemberModel.Constant(
            storage,
            defaultValue,
            String.join(",", defaults),
            stored,
            isNative(),
            storedCondition()),
        null,
        "");
  }

  /** Catches {@code @I32 long}, which reads like a storage but would refuse every value. */
  private void requireSatisfiable(TypeMirror held) {
    TypeElement named = Env.classOf(held);
    boolean mayBeType =
        env.isA(held, Attribute.class)
            ? env.isA(held, Type.class)
                || (requireNonNull(named).getKind().isInterface()
                    && !env.isA(held, TypedAttr.class))
            : role != null
                && !hasRole(Data.class)
                && !role.isVoid("storage")
                && !AnnotationUse.has(role.oneClass("storage"), Eq.class);
    for (AnnotationUse use : AnnotationUse.on(method)) {
      if (!mayBeType && ConstraintAliases.acceptsOnlyTypes(env, use)) {
        throw use.mistake(
            "@"
                + use.type().getSimpleName()
                + " accepts only types, so it can never match "
                + Names.simple(TypeName.get(held))
                + "; use @OfType for an attribute's type, or 'storage' for a number's");
      }
    }
  }

  private CodeBlock defaultValue(
      AnnotationUse settings, String text, StorageModel storage, TypeMirror type) {
    VariableElement field =
        hierarchy
            .staticField(text)
            .filter(found -> env.types().isAssignable(found.asType(), type))
            .orElse(null);
    if (field != null) {
      env.requireAccessible(field, method, false);
      return CodeBlock.of("$T.$L", ClassName.get((TypeElement) field.getEnclosingElement()), text);
    }
    return storage
        .literal()
        .apply(text)
        .orElseThrow(
            () ->
                settings.mistake(
                    "defaultValue",
                    "'"
                        + text
                        + "' is no "
                        + Names.simple(TypeName.get(type))
                        + " that this member can store; give such a value, or the name of a static field that holds one"));
  }

  private MemberModel.RegionShape region(AnnotationUse rule) {
    int min = (int) rule.number("minBlocks");
    int max = (int) rule.number("maxBlocks");
    boolean implicit = rule.flag("implicit");
    TypeElement terminator = rule.isVoid("terminator") ? null : rule.oneClass("terminator");
    if (implicit && terminator == null) {
      throw rule.mistake("implicit", "say which op is implicit; add a terminator");
    }
    if (min < 0 || min > (implicit ? Math.min(max, 1) : max)) {
      throw rule.mistake(
          "minBlocks",
          "minBlocks must be from 0 to maxBlocks, which is 1 with an implicit terminator");
    }
    DefinitionReferences references = new DefinitionReferences(env);
    return new MemberModel.RegionShape(
        min,
        implicit ? Math.min(max, 1) : max,
        rule.isVoid("arguments") ? null : constraints.named(rule, "arguments"),
        terminator == null ? null : references.opName(terminator, rule, "terminator"),
        terminator == null || !implicit
            ? null
            : references.opDefinition(terminator, rule, "terminator"));
  }
}
