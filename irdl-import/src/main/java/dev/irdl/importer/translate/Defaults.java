package dev.irdl.importer.translate;

import com.palantir.javapoet.CodeBlock;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.DenseElementsAttr;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.cpp.Cpp.Kind;
import dev.irdl.importer.cpp.Sort;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.model.Definition;
import dev.irdl.importer.model.Rule;
import dev.irdl.importer.model.Setting;
import dev.irdl.importer.model.UniqueNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Translates the C++ that gives a member its default. */
final class Defaults {
  private static final Pattern ARGUMENT = Pattern.compile("(?:(min|max) = )?(-?\\d{1,18})(?!\\d)");

  private Defaults() {}

  /** Gives a member its default, and returns whether that could be told. */
  static boolean apply(Part part, String cpp) {
    Cpp value = Predicates.leaf(cpp);
    Optional<String> text =
        literal(part.stored(), value)
            .filter(found -> allows(part.rule, found))
            .or(() -> constant(part, value));
    text.ifPresent(found -> part.settings.add(Setting.of("defaultValue", "$S", found)));
    part.hasDefault = text.isPresent();
    return part.hasDefault;
  }

  /** ODS may use a number that its own constraint refuses, such as 0, to stand for none. */
  private static boolean allows(Rule rule, String literal) {
    return !literal.matches("-?\\d{1,18}")
        || rule.expanded().stream().allMatch(part -> allows(part, Long.parseLong(literal)));
  }

  private static boolean allows(Rule rule, long number) {
    if (rule instanceof Rule.AnyOf any) {
      return any.choices().stream().anyMatch(choice -> allows(choice, Long.toString(number)));
    }
    if (!(rule instanceof Rule.Use use)) {
      return !(rule instanceof Rule.Not);
    }
    List<MatchResult> numbers = ARGUMENT.matcher(use.arguments()).results().toList();
    return switch (use.annotation().simpleName()) {
      case "PowerOfTwo" -> Long.bitCount(number) == 1;
      case "OneOf" -> numbers.stream().anyMatch(each -> Long.parseLong(each.group(2)) == number);
      case "Range" ->
          numbers.stream()
              .allMatch(
                  each ->
                      "max".equals(each.group(1))
                          ? number <= Long.parseLong(each.group(2))
                          : number >= Long.parseLong(each.group(2)));
      default -> true;
    };
  }

  /** Returns whether C++ makes a value from nothing, as {@code {}} and {@code unsigned()} do. */
  static boolean isEmpty(Cpp value) {
    return ((value.kind() == Kind.LIST
                || (value.kind() == Kind.CALL && !value.text().matches("(.*::)?get.*")))
            && value.parts().isEmpty())
        || value.is(Kind.NAME, "nullptr")
        || value.is(Kind.NAME, "nullopt");
  }

  private static Optional<String> literal(Stored stored, Cpp value) {
    Cases cases = stored.cases();
    if (cases != null) {
      return keywords(cases, value);
    }
    if (stored.sort().isA(List.class)) {
      return isEmpty(value) ? Optional.of("[]") : Optional.empty();
    }
    if (stored.sort().isA(String.class)) {
      return value.kind() == Kind.STRING
          ? Optional.of(value.text())
          : isEmpty(value) ? Optional.of("") : Optional.empty();
    }
    Type type = stored.number();
    String number =
        isEmpty(value) || value.is(Kind.NAME, "false")
            ? "0"
            : value.is(Kind.NAME, "true") ? "1" : value.kind() == Kind.NUMBER ? value.text() : null;
    if (type == null
        || number == null
        || (!number.matches("-?\\d+") && !(type instanceof FloatType))) {
      return Optional.empty();
    }
    if (type instanceof FloatType) {
      return Optional.of(number);
    }
    long bits = IntegerAttr.wrapping(Long.parseLong(number), type).value().longValue();
    return Optional.of(type.equals(Types.I1) ? String.valueOf(bits != 0) : Long.toString(bits));
  }

  private static Optional<String> keywords(Cases cases, Cpp value) {
    if (isEmpty(value)) {
      return cases.isFlags()
          ? Optional.of(cases.none())
          : cases.constants().keySet().stream()
              .filter(each -> each.number("value") == 0)
              .findFirst()
              .map(Cases::keyword);
    }
    List<String> keywords = new ArrayList<>();
    List<Cpp> names = Predicates.operands("|", value);
    for (Cpp name : names) {
      Def found = cases.find(name).orElse(null);
      boolean isNone = found != null && cases.isFlags() && found.number("value") == 0;
      if (found == null
          || (!isNone && !cases.constants().containsKey(found))
          || (names.size() > 1 && (isNone || cases.isGroup(found)))) {
        return Optional.empty();
      }
      keywords.add(isNone ? cases.none() : Cases.keyword(found));
    }
    return Optional.of(String.join(",", keywords));
  }

  /** Declares a field for a value that has no literal, and returns its name. */
  private static Optional<String> constant(Part part, Cpp value) {
    String name = "DEFAULT_" + UniqueNames.constant(part.method);
    Optional<CodeBlock> code =
        isEmpty(value)
            ? empty(part.stored().sort())
            : integers(part, value).or(() -> strings(part, value));
    code.ifPresent(
        found -> part.constant = new Definition.Constant(part.stored().type(), name, found));
    return code.map(found -> name);
  }

  private static Optional<CodeBlock> empty(Sort sort) {
    if (sort.isA(DictionaryAttr.class)) {
      return Optional.of(CodeBlock.of("$T.EMPTY", DictionaryAttr.class));
    }
    return sort.isA(ArrayAttr.class)
        ? Optional.of(CodeBlock.of("$T.of()", ArrayAttr.class))
        : Optional.empty();
  }

  private static Optional<CodeBlock> strings(Part part, Cpp list) {
    boolean fits =
        part.stored().sort().isA(Sort.of(String.class).list())
            && list.kind() == Kind.LIST
            && list.parts().stream().allMatch(each -> each.kind() == Kind.STRING);
    CodeBlock strings =
        list.parts().stream()
            .map(each -> CodeBlock.of("$S", each.text()))
            .collect(CodeBlock.joining(", "));
    return fits ? Optional.of(CodeBlock.of("$T.of($L)", List.class, strings)) : Optional.empty();
  }

  private static Optional<CodeBlock> integers(Part part, Cpp list) {
    if (list.kind() != Kind.LIST
        || !list.parts().stream().allMatch(each -> each.toString().matches("-?\\d{1,9}"))) {
      return Optional.empty();
    }
    Stored stored = part.stored();
    String suffix = Types.I32.equals(stored.number()) ? "" : "L";
    String numbers =
        list.parts().stream().map(each -> each + suffix).collect(Collectors.joining(", "));
    if (stored.sort().isA(List.class) && (suffix.isEmpty() || Types.I64.equals(stored.number()))) {
      return Optional.of(CodeBlock.of("$T.of($L)", List.class, numbers));
    }
    String builder = part.constraint == null ? "" : part.constraint.text("constBuilderCall");
    if (!stored.sort().isA(DenseElementsAttr.class)
        || !builder.matches("(?s).*RankedTensorType::get.*getIntegerType\\(64\\).*")) {
      return Optional.empty();
    }
    CodeBlock type =
        CodeBlock.of("$T.of($T.I64, $L)", RankedTensorType.class, Types.class, list.parts().size());
    return Optional.of(CodeBlock.of("$T.ofLongs($L, $L)", DenseElementsAttr.class, type, numbers));
  }
}
