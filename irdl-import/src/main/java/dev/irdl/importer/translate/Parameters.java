package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.syntax.CommonDirectives;
import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.folder.HandWritten;
import dev.irdl.importer.model.Rule;
import dev.irdl.importer.model.UniqueNames;
import dev.irdl.importer.translate.Target.Form;
import dev.irdl.spi.format.AttrFormat;
import dev.irdl.spi.format.FormatException;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.storage.FlatSymbolRef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the parameters and the format of each of the dialect's types and attributes. */
final class Parameters {
  private static final Pattern TEMPLATE = Pattern.compile("(optional|ArrayRef|SmallVector)<(.*)>");
  private static final Pattern INTEGER = Pattern.compile("(u?)int(8|16|32|64)_t");
  private static final Map<String, String> SYNONYMS =
      Map.of(
          "int",
          "int32_t",
          "unsigned",
          "uint32_t",
          "unsignedint",
          "uint32_t",
          "size_t",
          "uint64_t",
          "BoolAttr",
          "bool",
          "string",
          "StringRef",
          "StringAttr",
          "StringRef",
          "TypeAttr",
          "Type");

  private final Scope scope;
  private final Classes classes;
  private final Map<Def, Shape> shapes = new HashMap<>();

  /**
   * What a type or an attribute consists of.
   *
   * @param whyText why it keeps its body as text, or the empty string if it does not
   */
  record Shape(List<Part> parts, String format, boolean isTyped, String whyText) {}

  Parameters(Scope scope, Classes classes) {
    this.scope = scope;
    this.classes = classes;
  }

  /** Returns the parameter that a C++ method returns. */
  Optional<Part> find(Target target, String getter) {
    Def def = target.def();
    return def == null
            || target.type() == null
            || !scope.owns(def, "dialect")
            || !of(def).whyText().isEmpty()
        ? Optional.empty()
        : of(def).parts().stream().filter(part -> part.getter().equals(getter)).findFirst();
  }

  Shape of(Def def) {
    return shapes.computeIfAbsent(def, this::shape);
  }

  private Shape shape(Def def) {
    Optional<HandWritten> byHand =
        classes.imported(Classes.cppName(def)).flatMap(scope.folder::takenOver);
    boolean hasOwnSyntax = byHand.filter(HandWritten::hasSyntax).isPresent();
    boolean isTyped = def.arguments("parameters").stream().anyMatch(Parameters::isSelfType);
    try {
      if (def.flag("hasCustomAssemblyFormat") && !hasOwnSyntax) {
        throw new FormatException(0, "its syntax is in C++");
      }
      UniqueNames methods = new UniqueNames();
      String written = def.text("assemblyFormat");
      List<Part> parts =
          def.arguments("parameters").stream()
              .map(each -> part(each, written, hasOwnSyntax, methods))
              .toList();
      Signature signature = StandIns.signature(parts, part -> false).build();
      String format =
          hasOwnSyntax
              ? ""
              : new Formats(scope, classes, parts, byHand)
                  .translate(written, text -> AttrFormat.check(text, signature, isTyped));
      return new Shape(parts, format, isTyped, "");
    } catch (IllegalArgumentException e) {
      return asText(isTyped, Notes.reason(e));
    }
  }

  /** Returns the shape of a definition whose body is not understood. */
  Shape asText(boolean isTyped, String why) {
    UniqueNames methods = new UniqueNames();
    Part body = new Part(MemberKind.PARAMETER, "body", methods);
    body.store(Stored.STRING);
    body.summary = "what follows the name, with its angle brackets";
    Part resources = new Part(MemberKind.PARAMETER, "resources", methods);
    resources.store(Stored.attribute(ArrayAttr.class));
    resources.arity = Arity.OPTIONAL;
    resources.summary = "the resources that the body names, if there are any";
    Part type = new Part(MemberKind.PARAMETER, "type", methods);
    type.store(Stored.attribute(Type.class));
    scope.directives.add(ClassName.get(CommonDirectives.class));
    return new Shape(
        isTyped ? List.of(body, resources, type) : List.of(body, resources),
        "`` custom<Text>($body, $resources)",
        isTyped,
        why);
  }

  private static boolean isSelfType(Def.Argument parameter) {
    return parameter.def() != null && parameter.def().is("AttributeSelfTypeParameter");
  }

  private Part part(
      Def.Argument argument, String format, boolean hasOwnSyntax, UniqueNames methods) {
    Def def = argument.def();
    Part part =
        new Part(MemberKind.PARAMETER, isSelfType(argument) ? "type" : argument.name(), methods);
    if (isSelfType(argument)) {
      part.store(Stored.attribute(Type.class));
      return part;
    }
    String cpp = Cpp.shortName(def == null ? argument.text() : def.text("cppType"));
    Matcher template = TEMPLATE.matcher(cpp);
    boolean isOptional = template.matches() && template.group(1).equals("optional");
    boolean isEnum = def != null && def.is("EnumParameter");
    Optional<Stored> stored = stored(isOptional ? template.group(2) : cpp, isEnum);
    // MLIR gives a dense array brackets and a plain list none; here that depends on the place.
    boolean isBare =
        Pattern.compile("\\$" + Pattern.quote(part.name) + "\\b")
            .matcher(format.replaceAll("struct\\s*\\([^)]*\\)", ""))
            .find();
    boolean isAlike =
        stored
                .filter(found -> !found.sort().isA(List.class) || isBare != cpp.contains("Dense"))
                .isPresent()
            && (def == null || isEnum || def.text("parser").isEmpty());
    if (!isAlike
        && !hasOwnSyntax
        && !format.matches("(?s).*custom<[^`]*\\$" + Pattern.quote(part.name) + "\\b.*")) {
      throw new FormatException(0, "the text of " + part + ", a " + cpp + ", is in C++");
    }
    part.store(stored.orElse(Stored.attribute(Attribute.class)));
    part.constraint = def;
    String element = cpp.replaceAll(".*<|>", "");
    if (part.stored().type().toString().matches(".*\\.(Attribute|Type)>?")
        && !element.matches("Attribute|Type(Attr)?")
        && part.rule.equals(Rule.any())) {
      part.unknownClass = element;
    }
    part.summary = def == null || isEnum ? "" : def.text("summary");
    String value = def == null ? "" : def.text("defaultValue");
    boolean isNullable =
        isOptional || cpp.endsWith("Attr") || part.stored().sort().isA(Attribute.class);
    if (isNullable && (value.isEmpty() ? isOptional : Defaults.isEmpty(Predicates.leaf(value)))) {
      part.arity = Arity.OPTIONAL;
    } else if (!value.isEmpty() && !Defaults.apply(part, value)) {
      throw new FormatException(0, "the default of " + part + " is in C++");
    }
    part.requireFlags();
    return part;
  }

  private Optional<Stored> stored(String written, boolean isEnumParameter) {
    String cpp = SYNONYMS.getOrDefault(written, written);
    Matcher list = TEMPLATE.matcher(cpp);
    if (list.matches()) {
      return list.group(1).equals("optional")
          ? Optional.empty()
          : stored(list.group(2), false).flatMap(element -> element.list(element.number() != null));
    }
    Matcher integer = INTEGER.matcher(cpp);
    if (integer.matches()) {
      return Stored.number(
          IntegerType.of(
              Integer.parseInt(integer.group(2)),
              integer.group(1).isEmpty()
                  ? IntegerType.Signedness.SIGNLESS
                  : IntegerType.Signedness.UNSIGNED));
    }
    return switch (cpp) {
      case "bool" -> Stored.number(Types.I1);
      case "float" -> Stored.number(Types.F32);
      case "double" -> Stored.number(Types.F64);
      case "StringRef" -> Optional.of(Stored.STRING);
      case "FlatSymbolRefAttr" -> Optional.of(Stored.symbol(FlatSymbolRef.class));
      case "DenseI32ArrayAttr" -> Stored.number(Types.I32).flatMap(element -> element.list(true));
      case "DenseI64ArrayAttr" -> Stored.number(Types.I64).flatMap(element -> element.list(true));
      default -> named(cpp, isEnumParameter);
    };
  }

  private Optional<Stored> named(String cpp, boolean isEnumParameter) {
    Optional<Def> info = classes.enums.find(cpp);
    if (info.isPresent()) {
      boolean isQuoted =
          !isEnumParameter && info.get().has("separator") && info.get().flag("printBitEnumQuoted");
      return Optional.of(Stored.enumerated(classes.enums.unwrapped(info.get(), isQuoted), false));
    }
    if (classes.find(cpp).isEmpty() && cpp.matches(".*(Attr|AttrInterface|TypeInterface)")) {
      return Optional.of(
          Stored.attribute(cpp.endsWith("TypeInterface") ? Type.class : Attribute.class));
    }
    // A parameter cannot hold an enum in its attribute.
    return classes
        .find(cpp)
        .filter(target -> target.cases() == null && target.form() != Form.UNKNOWN)
        .map(Stored::attribute);
  }
}
