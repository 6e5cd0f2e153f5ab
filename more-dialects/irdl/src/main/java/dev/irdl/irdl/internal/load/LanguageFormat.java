package dev.irdl.irdl.internal.load;

import dev.irdl.attribute.StringAttr;
import dev.irdl.constraint.Constraint;
import dev.irdl.constraint.VarConstraint;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.irdl.internal.language.Text;
import dev.irdl.irdl.internal.model.Constraints;
import dev.irdl.irdl.internal.model.Term;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.constraint.AllOfConstraint;
import dev.irdl.spi.constraint.DefinitionConstraint;
import dev.irdl.spi.constraint.Inference;
import dev.irdl.spi.constraint.ParamConstraint;
import dev.irdl.spi.format.AttrFormat;
import dev.irdl.spi.format.FormatException;
import dev.irdl.spi.format.OpFormat;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Translates a {@code Format} into MLIR's assembly format. That can spell only a whole variable, so
 * each {@code $T.parameter} becomes a variable of its own within the bound of {@code T}.
 */
final class LanguageFormat {
  private static final Pattern PIECE =
      Pattern.compile("\\$[\\w.]*|[A-Za-z_][\\w.]*|->|\\.\\.\\.|\\S");
  private static final String PUNCTUATION = ":,=<>(){}[]?+-*|/";

  private final Text format;
  private final Scope scope;
  private final List<String> pieces;

  /** The variable that stands for each {@code $T.parameter}. */
  private final Map<String, String> variables = new HashMap<>();

  LanguageFormat(Text format, Scope scope) {
    this.format = format;
    this.scope = scope;
    this.pieces = PIECE.matcher(format.value()).results().map(MatchResult::group).toList();
  }

  private DiagnosticException error(String message) {
    return format.error("in this format, " + message);
  }

  /**
   * Returns the bound of a variable, in which each parameter that the format writes is a variable
   * too.
   */
  Term withNamedParameters(String variable, Term bound) {
    return mentionsPartOf("$" + variable)
        ? new Term(
            expose("$" + variable, bound.loose()),
            expose("$" + variable, bound.strict()),
            bound.size(),
            bound.depth())
        : bound;
  }

  private boolean mentionsPartOf(String path) {
    return pieces.stream().anyMatch(piece -> piece.startsWith(path + "."));
  }

  private Constraint expose(String path, Constraint bound) {
    AttrDefinition definition =
        Inference.definitionOf(bound)
            .orElseThrow(
                () ->
                    error(
                        path
                            + " has no parameters, as its constraint does not name one type or attribute that has some"));
    List<String> names = definition.parameterNames();
    List<Constraint> parameters =
        new ArrayList<>(
            parametersOf(bound).orElse(Collections.nCopies(names.size(), Constraint.any())));
    for (int i = 0; i < names.size(); i++) {
      String inner = path + "." + names.get(i);
      if (mentionsPartOf(inner)) {
        Constraint whole = parameters.get(i);
        parameters.set(i, scope.linker.deeper(format.location(), 2, () -> expose(inner, whole)));
      }
      if (pieces.contains(inner)) {
        VarConstraint variable =
            parameters.get(i) instanceof VarConstraint given
                ? given
                : new VarConstraint(freeName(inner), parameters.get(i));
        variables.put(inner, variable.name());
        parameters.set(i, variable);
      }
    }
    Constraint exposed = new ParamConstraint(definition, parameters);
    return bound instanceof ParamConstraint || bound instanceof DefinitionConstraint
        ? exposed
        : Constraint.allOf(exposed, bound);
  }

  private static Optional<List<Constraint>> parametersOf(Constraint bound) {
    if (bound instanceof ParamConstraint param) {
      return Optional.of(param.parameters());
    }
    return bound instanceof AllOfConstraint || bound instanceof VarConstraint
        ? Constraints.partsOf(bound).stream()
            .flatMap(part -> parametersOf(part).stream())
            .findFirst()
        : Optional.empty();
  }

  private String freeName(String path) {
    String name = path.substring(1).replace('.', '_');
    while (scope.variables.containsKey(name)
        || (variables.containsValue(name) && !name.equals(variables.get(path)))) {
      name += "_";
    }
    return name;
  }

  String forAttribute(Signature signature) {
    String translated = String.join(" ", elements(signature, false));
    return checked(translated, () -> AttrFormat.check(translated, signature, false));
  }

  /**
   * Other attributes go where MLIR's ops have them: before the types, or else after a word that
   * sets them apart from regions.
   */
  String forOp(Signature signature) {
    List<String> elements = elements(signature, true);
    boolean hasBraces = pieces.contains("{") || !signature.members(MemberKind.REGION).isEmpty();
    elements.add(
        hasBraces ? elements.size() : outermostColon(),
        hasBraces ? "attr-dict-with-keyword" : "attr-dict");
    String translated = String.join(" ", elements);
    return checked(translated, () -> OpFormat.check(translated, signature));
  }

  private int outermostColon() {
    int at = 0;
    for (int depth = 0; at < pieces.size() && (depth > 0 || !pieces.get(at).equals(":")); at++) {
      depth += "([<".contains(pieces.get(at)) ? 1 : ")]>".contains(pieces.get(at)) ? -1 : 0;
    }
    return at;
  }

  private String checked(String translated, Runnable check) {
    try {
      check.run();
      return translated;
    } catch (FormatException e) {
      // The advice after the semicolon is for those who write Java.
      String fault =
          String.valueOf(e.getMessage())
              .split(";", 2)[0]
              .replaceFirst("^the format is ambiguous: ", "")
              .replaceFirst("^the format omits (.*)", "$1 is missing");
      throw error(
          fault
              + (fault.endsWith("cannot be inferred")
                  ? "; give it a ConstraintVar, and write that variable or its parameters"
                  : ""));
    }
  }

  private List<String> elements(Signature signature, boolean forOp) {
    List<String> elements = new ArrayList<>();
    for (String piece : pieces) {
      if (piece.startsWith("$")) {
        elements.add(reference(piece, signature, forOp));
      } else if (piece.length() > 1
          ? !Character.isSurrogate(piece.charAt(0))
          : PUNCTUATION.contains(piece) || piece.matches("[A-Za-z_]")) {
        elements.add("`" + piece + "`");
      } else {
        throw error(
            StringAttr.of(piece)
                + " cannot be literal text, which is words and the marks "
                + PUNCTUATION);
      }
    }
    return elements;
  }

  private String reference(String piece, Signature signature, boolean forOp) {
    String name = piece.substring(1).split("\\.", 2)[0];
    boolean isWhole = piece.length() == name.length() + 1;
    Member member = signature.find(name);
    if (member != null && isWhole) {
      return member.kind() == MemberKind.RESULT ? "qualified(type(" + piece + "))" : piece;
    }
    if (member != null) {
      throw error(
          piece
              + " names a part of a member; give it a ConstraintVar, and name the parameter of that");
    }
    if (!forOp || !scope.variables.containsKey(name)) {
      List<String> names =
          Stream.concat(
                  signature.members().stream().map(Member::name),
                  scope.variables.keySet().stream().filter(unused -> forOp))
              .toList();
      throw error(
          "there is no "
              + (forOp ? "member or variable" : "parameter")
              + " '"
              + name
              + "'"
              + Spelling.suggestion(name, names));
    }
    String variable = isWhole ? name : variables.get(piece);
    if (variable == null) {
      throw error(piece + " names no parameter of '" + name + "'");
    }
    return "var($" + variable + ")";
  }
}
