package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.irdl.builtin.syntax.CommonDirectives;
import dev.irdl.importer.folder.HandWritten;
import dev.irdl.importer.model.Rule;
import dev.irdl.importer.translate.Target.Form;
import dev.irdl.spi.format.FormatException;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.MemberKind;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns an assembly format into one that gives the same text here. */
final class Formats {
  private static final String ARGUMENTS =
      "\\s*\\(((?:[^()\"]++|\"[^\"]*+\"|\\((?:[^()]++|\\([^()]*+\\))*+\\))*+)\\)";
  private static final Pattern ELEMENT =
      Pattern.compile(
          "`[^`]*`|custom\\s*<\\s*(?<custom>\\w+)\\s*>"
              + ARGUMENTS
              + "|qualified\\s*\\(\\s*\\$(?<qualified>\\w+)\\s*\\)"
              + "|(?:qualified|functional-type|struct)"
              + ARGUMENTS
              + "|type\\s*\\(\\s*\\$(?<type>\\w+)\\s*\\)|\\$(?<value>\\w+)");
  private static final Pattern LITERAL_OR_SPACE = Pattern.compile("`[^`]*`|\\s+");
  private static final Map<String, String> DELIMITERS =
      Map.of(
          "Paren",
          "\"(\", \")\"",
          "Square",
          "\"[\", \"]\"",
          "Braces",
          "\"{\", \"}\"",
          "LessGreater",
          "\"<\", \">\"");

  private final Scope scope;
  private final Classes classes;
  private final List<Part> parts;
  private final Optional<HandWritten> byHand;
  private final Set<ClassName> holders = new LinkedHashSet<>();

  Formats(Scope scope, Classes classes, List<Part> parts, Optional<HandWritten> byHand) {
    this.scope = scope;
    this.classes = classes;
    this.parts = parts;
    this.byHand = byHand;
  }

  static String oneLine(String format) {
    return LITERAL_OR_SPACE
        .matcher(format.strip())
        .replaceAll(
            found -> found.group().startsWith("`") ? Matcher.quoteReplacement(found.group()) : " ");
  }

  /**
   * Returns the format, once a check has accepted it.
   *
   * @throws FormatException that says why there can be none
   */
  String translate(String format, Consumer<String> check) {
    Matcher element = ELEMENT.matcher(oneLine(format));
    String translated = element.replaceAll(found -> Matcher.quoteReplacement(element(element)));
    check.accept(translated);
    scope.directives.addAll(holders);
    return translated;
  }

  private String element(Matcher element) {
    if (element.group("custom") != null) {
      return directive(element.group("custom"), element.group(2), element.group());
    }
    if (element.group("type") != null) {
      return Part.named(parts, element.group("type"))
          .map(part -> spelt(element.group(), part, formOfType(part)))
          .orElse(element.group());
    }
    String name =
        Objects.requireNonNullElse(
            element.group("value"), String.valueOf(element.group("qualified")));
    Part part = Part.named(parts, name).filter(found -> found.kind.isConstant()).orElse(null);
    if (part == null) {
      return element.group();
    }
    if (element.group("qualified") == null) {
      return part.kind == MemberKind.PARAMETER && part.stored().sort().isA(List.class)
          ? element.group()
          : spelt(element.group(), part, part.stored().form());
    }
    // MLIR ignores 'qualified' around a value that it writes without a type.
    return part.stored().form() == Form.FULL && !part.stored().sort().isA(List.class)
        ? "$" + name
        : element.group();
  }

  /** MLIR leaves out the name of a single value's type if C++ knows its class. */
  private Form formOfType(Part part) {
    Target cppType = part.cppType;
    if (part.arity == Arity.SINGLE && cppType != null && cppType.form() != Form.FULL) {
      return cppType.form();
    }
    boolean wouldStrip =
        part.rule.expanded().stream()
            .flatMap(
                rule ->
                    rule instanceof Rule.Variable variable
                        ? variable.bound().expanded().stream()
                        : Stream.of(rule))
            .map(RuleAlgebra::onClass)
            .anyMatch(
                rule ->
                    rule instanceof Rule.Instance
                        && classes.targetOf(rule).filter(Target::isDefined).isPresent());
    return wouldStrip && (part.arity == Arity.SINGLE || part.arity == Arity.OPTIONAL)
        ? Form.QUALIFIED
        : Form.FULL;
  }

  private static String spelt(String element, Part part, Form form) {
    if (form == Form.UNKNOWN) {
      throw new FormatException(
          0,
          "the text of " + part + " takes a class that is not at hand; import its dialect first");
    }
    return form == Form.QUALIFIED ? "qualified(" + element + ")" : element;
  }

  private String directive(String name, String argumentText, String whole) {
    if (byHand.filter(source -> source.hasDirective(name)).isPresent()) {
      return whole;
    }
    Optional<String> holder = scope.folder.holderOf(name);
    holder.ifPresent(found -> holders.add(scope.home.facade().peerClass(found)));
    if (holder.isPresent()) {
      return whole;
    }
    List<String> arguments = Stream.of(argumentText.split(",", -1)).map(String::strip).toList();
    if (isOneTypeOrAll(name, arguments)) {
      holders.add(ClassName.get(CommonDirectives.class));
      return whole;
    }
    String more =
        common(name, arguments)
            .orElseThrow(() -> new FormatException(0, "the directive '" + name + "' is in C++"));
    holders.add(ClassName.get(CommonDirectives.class));
    return "custom<" + name + ">(" + arguments.get(0) + ", " + arguments.get(1) + more + ")";
  }

  /** StableHLO and its kin have this directive. Another dialect's of that name may differ. */
  private boolean isOneTypeOrAll(String name, List<String> arguments) {
    return name.equals("SameOperandsAndResultType")
        && scope.prefix.matches("stablehlo|mhlo|chlo")
        && arguments.size() >= 2
        && arguments.size() <= 4
        && arguments.stream()
            .allMatch(
                each ->
                    each.startsWith("type(")
                        && member(each).filter(part -> part.arity == Arity.SINGLE).isPresent());
  }

  private Optional<Part> member(String argument) {
    return Part.named(parts, argument.replaceAll("^(type\\( ?)?\\$|[ )]", ""));
  }

  /**
   * Returns the arguments that a directive of the library takes after the first two, if it fits.
   */
  private Optional<String> common(String name, List<String> arguments) {
    List<Part> members = arguments.stream().flatMap(each -> member(each).stream()).toList();
    if (members.size() != 2) {
      return Optional.empty();
    }
    Part first = members.get(0);
    Part second = members.get(1);
    if (name.equals("AsyncDependencies")
        && scope.prefix.equals("gpu")
        && first.arity == Arity.OPTIONAL
        && second.arity == Arity.VARIADIC) {
      return Optional.of(", \"!gpu.async.token\"");
    }
    if (!name.equals("DynamicIndexList")
        || first.arity != Arity.VARIADIC
        || !second.kind.isConstant()
        || second.arity != Arity.SINGLE
        || !second.stored().type().equals(ParameterizedTypeName.get(List.class, Long.class))) {
      return Optional.empty();
    }
    return arguments.size() == 2
        ? Optional.of("")
        : Optional.ofNullable(
                DELIMITERS.get(arguments.get(arguments.size() - 1).replaceAll(".*::|\"", "")))
            .map(brackets -> ", " + brackets);
  }
}
