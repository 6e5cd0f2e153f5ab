package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.check.DenseArrayOf;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.cpp.Cpp.Kind;
import dev.irdl.importer.cpp.Leaves;
import dev.irdl.importer.cpp.Template;
import dev.irdl.importer.model.Rule;
import dev.irdl.text.IrParser;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns an entry of the table that names an annotation into a rule. */
final class LeafAnnotations {
  private static final Pattern HOLE = Pattern.compile("\\$\\w+");

  private LeafAnnotations() {}

  /** Returns the rule, unless the entry is about something else or a hole holds no literal. */
  static Optional<Rule> of(Leaves.Match match) {
    Map<String, String> literals = new HashMap<>();
    for (Map.Entry<Cpp, Cpp> hole : match.holes().entrySet()) {
      boolean isSelf = hole.getKey().equals(Cpp.SELF);
      if (isSelf ? !hole.getValue().withoutCasts().equals(Cpp.SELF) : !isLiteral(hole.getValue())) {
        return Optional.empty();
      }
      literals.put(hole.getKey().text(), isSelf ? "" : literal(hole.getValue()));
    }
    Map.Entry<String, String> use = Template.annotation(match.java());
    String arguments =
        HOLE.matcher(use.getValue())
            .replaceAll(hole -> Matcher.quoteReplacement(literals.getOrDefault(hole.group(), "")));
    if (use.getKey().equals("DenseArrayOf")) {
      return equalTo(arguments)
          .map(type -> new Rule.Within(ClassName.get(DenseArrayOf.class), type));
    }
    return use.getKey().equals("Eq")
        ? equalTo(arguments)
        : Optional.of(new Rule.Use(Template.className(use.getKey()), arguments));
  }

  private static Optional<Rule> equalTo(String text) {
    try {
      return Optional.of(
          new Rule.Equal(IrParser.of(Context.of(Builtin.dialect())).parseAttribute(text)));
    } catch (DiagnosticException noSuchType) {
      return Optional.empty();
    }
  }

  private static boolean isLiteral(Cpp value) {
    return value.kind() == Kind.LIST
        ? value.parts().stream().allMatch(LeafAnnotations::isLiteral)
        : value.kind() == Kind.NUMBER || value.kind() == Kind.STRING;
  }

  /** Returns a number, a string or a list of them as Java. */
  static String literal(Cpp value) {
    return switch (value.kind()) {
      case LIST ->
          value.parts().stream()
              .map(LeafAnnotations::literal)
              .collect(Collectors.joining(", ", "{", "}"));
      case STRING -> CodeBlock.of("$S", value.text()).toString();
      default -> value.text() + (value.text().matches("-?\\d{10,}") ? "L" : "");
    };
  }
}
