package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.irdl.importer.cpp.Sort;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.model.Accessor;
import dev.irdl.importer.model.Definition;
import dev.irdl.importer.model.Rule;
import dev.irdl.importer.model.Setting;
import dev.irdl.importer.model.UniqueNames;
import dev.irdl.ir.Block;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.RegionRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A member of an op, or a parameter, while it is translated. */
final class Part {
  final MemberKind kind;
  final String name;
  final String method;
  final List<Setting> settings = new ArrayList<>();
  Arity arity = Arity.SINGLE;
  String summary = "";
  Rule rule = Rule.any();

  /** Its constraint in ODS, less {@code Optional} or {@code Variadic}. */
  @Nullable Def constraint;

  /** The class that C++ gives the type of an operand or a result. */
  @Nullable Target cppType;

  /** Whether its type may be shaped in a way that only C++ knows. */
  boolean isShapedInCpp;

  /** For a parameter, its C++ class if Java has only a wider one. */
  String unknownClass = "";

  List<Def> effects = List.of();
  boolean hasDefault;
  boolean isNative;
  RegionRule regionRule = RegionRule.ANY;
  Definition.@Nullable Constant constant;
  @Nullable Derived derived;
  private @Nullable Stored stored;

  /** How its types follow from other members. */
  record Derived(List<Part> inputs, CodeBlock value, boolean isDefault) {}

  Part(MemberKind kind, String name, UniqueNames methods) {
    this.kind = kind;
    this.name = name;
    this.method = methods.claimMethod(name, kind);
    if (!method.equals(name)) {
      settings.add(Setting.of("name", "$S", name));
    }
  }

  Stored stored() {
    return Objects.requireNonNull(stored);
  }

  void store(Stored how) {
    stored = how;
    rule = how.rest();
    Setting storage = how.storage();
    if (storage != null && !(kind == MemberKind.PARAMETER && how.sort().equals(Sort.BOOLEAN))) {
      settings.add(storage);
    }
  }

  void require(Rule more) {
    rule = Rule.all(List.of(rule, more));
  }

  /** Keeps a set of flags that has no default in ODS from being empty by default. */
  void requireFlags() {
    Cases cases = stored().cases();
    if (cases != null && cases.isFlags() && arity == Arity.SINGLE && !hasDefault) {
      settings.add(Setting.of("required", "true"));
    }
  }

  /** Returns the name of its accessor in C++. */
  String getter() {
    return "get" + UniqueNames.upperCamel(name);
  }

  /** Returns a call of its accessor, given what precedes that. */
  Expr expression(CodeBlock receiver) {
    Sort one =
        kind.isConstant() ? stored().sort() : Sort.of(kind.isTyped() ? Value.class : Object.class);
    Sort all =
        switch (arity) {
          case SINGLE -> one;
          case OPTIONAL -> one.optional();
          case VARIADIC -> one.list();
          case NESTED -> one.list().list();
        };
    Expr call = Expr.of(all, "$L$L()", receiver, method);
    return kind.isConstant()
        ? call.knownAs(stored().target(), stored().cases())
        : call.knownAs(cppType, null);
  }

  Accessor accessor() {
    TypeName held =
        switch (kind) {
          case OPERAND, RESULT -> ClassName.get(Value.class);
          case REGION -> ClassName.get(Region.class);
          case SUCCESSOR -> ClassName.get(Block.class);
          case PROPERTY, ATTRIBUTE, PARAMETER -> stored().type();
        };
    return new Accessor(kind, method, Notes.sentence(summary), arity, held, rule, settings);
  }

  static List<Part> ofKind(List<Part> parts, MemberKind kind) {
    return parts.stream().filter(part -> part.kind == kind).toList();
  }

  static Optional<Part> named(List<Part> parts, String name) {
    return parts.stream().filter(part -> part.name.equals(name)).findFirst();
  }

  static List<Definition.Constant> constants(List<Part> parts) {
    return parts.stream().flatMap(part -> Stream.ofNullable(part.constant)).toList();
  }

  @Override
  public String toString() {
    return kind + " '" + name + "'";
  }
}
