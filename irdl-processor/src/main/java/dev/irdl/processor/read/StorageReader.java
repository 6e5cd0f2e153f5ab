package dev.irdl.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.EnumDef;
import dev.irdl.annotation.Eq;
import dev.irdl.annotation.Parameter;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.Types;
import dev.irdl.check.I16;
import dev.irdl.check.I32;
import dev.irdl.check.I8;
import dev.irdl.processor.model.EnumModel;
import dev.irdl.processor.model.Names;
import dev.irdl.processor.model.StorageModel;
import dev.irdl.spi.storage.EnumStorage;
import dev.irdl.spi.storage.Storages;
import dev.irdl.storage.FlatSymbolRef;
import dev.irdl.storage.Storage;
import dev.irdl.storage.SymbolName;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Chooses how a Java type is stored.
 *
 * @param member the element to blame
 * @param annotation its {@code @Property} or {@code @Parameter}, which may name a storage
 * @param unwrapsEnums whether enums are stored with no attribute around them, as in a parameter
 */
record StorageReader(
    Env env, Element member, @Nullable AnnotationUse annotation, boolean unwrapsEnums) {

  private @Nullable TypeElement stated() {
    return annotation == null || annotation.isVoid("storage")
        ? null
        : annotation.oneClass("storage");
  }

  private static Optional<CodeBlock> noLiteral(String text) {
    return Optional.empty();
  }

  static StorageModel unit() {
    return new StorageModel(
        TypeName.BOOLEAN,
        CodeBlock.of("$T.unit()", Storages.class),
        Storages.unit(),
        StorageReader::noLiteral,
        null);
  }

  StorageModel data(TypeMirror type) {
    TypeName raw = TypeName.get(env.types().erasure(type)).box();
    return plain(
        type,
        CodeBlock.of("$T.<$T>data($T.class)", Storages.class, TypeName.get(type).box(), raw),
        keywords(List.of(type.toString())),
        StorageReader::noLiteral);
  }

  StorageModel read(TypeMirror type) {
    StorageModel storage = read(type, true);
    TypeElement stated = stated();
    if (stated != null && annotation != null && !isUsed(stated, type)) {
      throw annotation.mistake(
          "storage",
          stated.getSimpleName()
              + " cannot store "
              + Names.simple(TypeName.get(type))
              + "; name an @Eq alias of a number's type, ArrayAttr for a list, or a Storage of this Java type");
    }
    return storage;
  }

  private boolean isUsed(TypeElement stated, TypeMirror type) {
    TypeMirror element = Env.argumentOf(type, List.class);
    if (stores(stated, type)
        || (element != null
            && (Env.is(stated.asType(), ArrayAttr.class) || isUsed(stated, element)))) {
      return true;
    }
    return AnnotationUse.has(stated, Eq.class)
        && (TypeName.get(type).box().isBoxedPrimitive() || Env.is(type, BigInteger.class));
  }

  private boolean stores(TypeElement storage, TypeMirror type) {
    TypeMirror boxed =
        type.getKind().isPrimitive() ? env.types().boxedClass((PrimitiveType) type).asType() : type;
    return boxed.getKind() == TypeKind.DECLARED
        && env.types()
            .isAssignable(
                storage.asType(),
                env.types()
                    .getDeclaredType(
                        env.elements().getTypeElement(Storage.class.getName()), boxed));
  }

  private StorageModel read(TypeMirror type, boolean outermost) {
    TypeElement stated = stated();
    TypeName boxed = TypeName.get(type).box();
    if (stated != null && annotation != null && stores(stated, type)) {
      return plain(
          type,
          env.instantiate(stated, annotation, "storage"),
          Env.is(stated.asType(), SymbolName.class) || Env.is(stated.asType(), FlatSymbolRef.class)
              ? new SymbolName()
              : keywords(List.of(stated.toString())),
          Env.is(type, String.class) ? StorageReader::string : StorageReader::noLiteral);
    }
    if (boxed.equals(TypeName.BOOLEAN.box())) {
      return plain(
          type,
          CodeBlock.of("$T.bool()", Storages.class),
          Storages.bool(),
          text -> literal(text.matches("true|false"), text));
    }
    if (boxed.equals(TypeName.INT.box())) {
      return number(
          type,
          "ofInt",
          "I32",
          text -> literal(fits(text, 32), text.replaceFirst("^(-?)0+(?=.)", "$1")));
    }
    if (boxed.equals(TypeName.LONG.box())) {
      return number(
          type,
          "ofLong",
          "I64",
          text -> literal(fits(text, 64), text.replaceFirst("^(-?)0+(?=.)", "$1") + "L"));
    }
    if (Env.is(type, BigInteger.class)) {
      return number(
          type,
          "ofBigInteger",
          "I64",
          text ->
              Optional.of(CodeBlock.of("new $T($S)", BigInteger.class, text))
                  .filter(code -> fits(text, Integer.MAX_VALUE)));
    }
    if (boxed.equals(TypeName.FLOAT.box())) {
      return number(
          type, "ofFloat", "F32", text -> literal(isDecimal(text, Float::parseFloat), text + "f"));
    }
    if (boxed.equals(TypeName.DOUBLE.box())) {
      return number(
          type,
          "ofDouble",
          "F64",
          text -> literal(isDecimal(text, Double::parseDouble), text + "d"));
    }
    if (Env.is(type, String.class)) {
      return plain(
          type,
          CodeBlock.of("$T.string()", Storages.class),
          Storages.string(),
          StorageReader::string);
    }
    TypeMirror element = Env.argumentOf(type, List.class);
    if (element != null) {
      return list(type, element, outermost);
    }
    TypeMirror flag = Env.argumentOf(type, Set.class);
    TypeElement named = Env.classOf(flag != null ? flag : type);
    if (named != null && named.getKind() == ElementKind.ENUM) {
      return enumerated(type, EnumReader.read(env, named), flag != null);
    }
    if (named != null && env.isA(type, Attribute.class)) {
      return attribute(type, named);
    }
    throw new Mistake(
        member,
        Names.simple(TypeName.get(type))
            + " cannot be stored; use a boolean, int, long, float, double, BigInteger, String, enum, set of flags, attribute or List of these"
            + (annotation == null || annotation.is(Parameter.class)
                ? ", or mark the parameter @Data"
                : ", or name a Storage for it"));
  }

  /**
   * Returns whether text is an integer that both its Java type and, as far as can be told, its
   * storage hold.
   */
  private boolean fits(String text, int bits) {
    TypeElement stated = stated();
    int stored =
        Map.of(I8.class, 8, I16.class, 16, I32.class, 32).entrySet().stream()
            .filter(alias -> stated != null && Env.is(stated.asType(), alias.getKey()))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse(bits);
    return text.matches("-?[0-9]+") && new BigInteger(text).bitLength() < Math.min(bits, stored);
  }

  /**
   * Returns whether text is a number that rounds neither to infinity nor, unless it is zero, to
   * zero.
   */
  private static boolean isDecimal(String text, ToDoubleFunction<String> rounded) {
    return text.matches("-?[0-9]+(\\.[0-9]*)?([eE][-+]?[0-9]+)?")
        && Double.isFinite(rounded.applyAsDouble(text))
        && (rounded.applyAsDouble(text) != 0 || text.matches("[-0.]+([eE].*)?"));
  }

  private static Optional<CodeBlock> literal(boolean valid, String code) {
    return valid ? Optional.of(CodeBlock.of("$L", code)) : Optional.empty();
  }

  private static Optional<CodeBlock> string(String text) {
    return Optional.of(CodeBlock.of("$S", text));
  }

  private static StorageModel plain(
      TypeMirror type,
      CodeBlock code,
      Storage<?> standIn,
      Function<String, Optional<CodeBlock>> literal) {
    return new StorageModel(TypeName.get(type), code, standIn, literal, null);
  }

  /**
   * Returns a stand-in for a storage whose text is unknown. The check for ambiguity sees it start
   * with one of these words, and so finds it to clash only with itself.
   */
  private static Storage<?> keywords(List<String> words) {
    return new EnumStorage<>(
        1, words.stream().map(word -> new EnumStorage.Entry<>(word, word, 0)).toList());
  }

  private StorageModel number(
      TypeMirror type,
      String factory,
      String usualType,
      Function<String, Optional<CodeBlock>> literal) {
    TypeElement stated = stated();
    CodeBlock stored = CodeBlock.of("$T.$L", Types.class, usualType);
    if (stated != null && AnnotationUse.has(stated, Eq.class)) {
      if (!env.isA(EqReader.valueOf(env, stated, member).asType(), Type.class)) {
        throw new Mistake(
            member, "the storage of a number must be an alias of a type, such as I32");
      }
      stored = CodeBlock.of("$T.VALUE", ClassName.get(stated));
    }
    return plain(
        type, CodeBlock.of("$T.$L($L)", Storages.class, factory, stored), Storages.bool(), literal);
  }

  private StorageModel list(TypeMirror type, TypeMirror elementType, boolean outermost) {
    TypeElement stated = stated();
    StorageModel element = read(elementType, false);
    boolean dense =
        outermost
            && element.javaType().isBoxedPrimitive()
            && (stated == null || AnnotationUse.has(stated, Eq.class));
    CodeBlock code =
        CodeBlock.of("$T.$L($L)", Storages.class, dense ? "denseArray" : "array", element.code());
    return new StorageModel(
        TypeName.get(type),
        code,
        Storages.array(element.standIn()),
        text ->
            text.equals("[]") ? Optional.of(CodeBlock.of("$T.of()", List.class)) : Optional.empty(),
        null);
  }

  private StorageModel enumerated(TypeMirror type, EnumModel cases, boolean isSet) {
    ClassName name = ClassName.get(cases.element());
    env.requireAccessible(cases.element(), member, false);
    if (isSet != (cases.flags() != null)) {
      throw new Mistake(
          member,
          isSet
              ? "a Set needs flags; put @EnumDef(flags = true) on " + name.simpleName()
              : name.simpleName() + " holds flags; make this a Set<" + name.simpleName() + ">");
    }
    if (!cases.name().isEmpty()) {
      new DefinitionReferences(env).dialectOf(cases.element()); // Notes the dependency.
    }
    CodeBlock code =
        !AnnotationUse.has(cases.element(), EnumDef.class)
            ? CodeBlock.of("$T.of($T.class)", EnumStorage.class, name)
            : CodeBlock.of(
                "$T.$L",
                Names.enumStorage(cases.element()),
                unwrapsEnums || cases.name().isEmpty() ? "CASES" : "ATTRIBUTE");
    return new StorageModel(
        TypeName.get(type),
        code,
        unwrapsEnums || cases.name().isEmpty()
            ? EnumStandIn.casesOf(cases)
            : Storages.wrapped(new EnumStandIn(cases), Storages.bool()),
        text -> constants(cases, text),
        isSet ? name : null);
  }

  private static Optional<CodeBlock> constants(EnumModel cases, String text) {
    EnumModel.Flags flags = cases.flags();
    for (EnumModel.Group group : flags == null ? List.<EnumModel.Group>of() : flags.groups()) {
      if (text.equals(group.keyword())) {
        return Optional.of(CodeBlock.of("$T.$L", ClassName.get(cases.element()), group.javaName()));
      }
    }
    boolean isNone = flags != null && (text.isEmpty() || text.equals(flags.none()));
    List<String> wanted =
        isNone ? List.of() : Stream.of(text.split(",", -1)).map(String::strip).toList();
    boolean isAll = flags != null && !isNone && text.equals(flags.all());
    List<CodeBlock> found =
        cases.cases().stream()
            .filter(
                each ->
                    isAll || wanted.contains(each.keyword()) || wanted.contains(each.javaName()))
            .map(EnumModel.Constant::javaName)
            .sorted()
            .map(name -> CodeBlock.of("$T.$L", ClassName.get(cases.element()), name))
            .toList();
    if (!isAll && found.size() != wanted.size()) {
      return Optional.empty();
    }
    return flags != null
        ? Optional.of(CodeBlock.of("$T.of($L)", Set.class, CodeBlock.join(found, ", ")))
        : found.stream().findFirst().filter(only -> found.size() == 1);
  }

  private StorageModel attribute(TypeMirror type, TypeElement named) {
    env.requireAccessible(named, member, false);
    ClassName name = ClassName.get(named);
    if (AnnotationUse.has(named, AttrDef.class)) {
      return plain(
          type,
          CodeBlock.of(
              "$T.attribute($T.class, $L)",
              Storages.class,
              name,
              new DefinitionReferences(env).attrDefinition(named)),
          Storages.attribute(Type.class, StandInDefinition.ANY),
          StorageReader::noLiteral);
    }
    Storage<?> standIn =
        Stream.of(
                Type.class,
                StringAttr.class,
                SymbolRefAttr.class,
                ArrayAttr.class,
                DictionaryAttr.class,
                TypedAttr.class)
            .filter(kind -> env.isA(type, kind))
            .<Storage<?>>map(Storages::attribute)
            .findFirst()
            // Location stands in for any attribute class that is neither typed nor a dictionary.
            .orElse(
                Env.is(type, Attribute.class)
                    ? Storages.attribute(Attribute.class)
                    : Storages.attribute(Location.class));
    return new StorageModel(
        name,
        CodeBlock.of("$T.attribute($T.class)", Storages.class, name),
        standIn,
        StorageReader::noLiteral,
        null);
  }
}
