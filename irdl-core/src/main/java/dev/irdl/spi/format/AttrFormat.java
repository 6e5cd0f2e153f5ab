package dev.irdl.spi.format;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.syntax.AttrSyntax;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The syntax that a format gives a type or an attribute. */
public final class AttrFormat implements AttrSyntax {
  private static final String SELF_TYPE = "type";

  private final AttrDefinition definition;
  private final Signature signature;
  private final String format;
  private final AttrFormatCompiler compiled;
  private final List<CustomDirective> directives;
  private final List<String> bareStarts;
  private final boolean isDeclarative;
  private final @Nullable Member selfType;

  /** Chosen on first use, since they depend on the formats of parameters, which may be this one. */
  private volatile Step @Nullable [] steps;

  /**
   * Creates the syntax of one definition.
   *
   * @param isTyped whether the instances are {@link TypedAttr}s, whose parameter {@code type}
   *     follows a colon and is not in the format
   * @param directives the code for each use that {@link #check} returns, in that order
   */
  public AttrFormat(
      AttrDefinition definition,
      Signature signature,
      String format,
      boolean isTyped,
      CustomDirective... directives) {
    this.definition = definition;
    this.signature = signature;
    this.format = format;
    this.directives = List.of(directives);
    this.compiled = compile(format, signature, isTyped);
    compiled.bind(this.directives);
    this.bareStarts = List.copyOf(BareText.startsOf(compiled.elements, signature));
    this.isDeclarative = compiled.isDeclarative();
    this.selfType = isTyped ? signature.find(SELF_TYPE) : null;
  }

  /** Returns the syntax that lists the parameters in angle brackets. */
  public static AttrFormat standard(AttrDefinition definition, Signature signature) {
    return new AttrFormat(definition, signature, standardFormat(signature, false), false);
  }

  /**
   * Returns the format that lists the parameters in angle brackets, by name where places would not
   * do.
   */
  public static String standardFormat(Signature signature, boolean isTyped) {
    List<Member> members = new ArrayList<>(signature.members());
    // 'params' would take in the type too, so a typed attribute names its other parameters.
    boolean named = isTyped && members.remove(signature.find(SELF_TYPE));
    boolean required = false;
    StringJoiner names = new StringJoiner(", ", "struct(", ")");
    for (Member member : members) {
      named |= !member.isSingle() && member.index() < members.size() - 1;
      required |= !member.canBeOmitted();
      names.add("$" + member.name());
    }
    String list = named ? names.toString() : "params";
    return members.isEmpty() ? "" : required ? "`<` " + list + " `>`" : "(`<` " + list + "^ `>`)?";
  }

  /**
   * Checks that a format fits a type or an attribute, and returns its uses of custom directives.
   *
   * @throws FormatException if it does not
   */
  public static List<CustomDirective.Use> check(
      String format, Signature signature, boolean isTyped) {
    return compile(format, signature, isTyped).check();
  }

  private static AttrFormatCompiler compile(String format, Signature signature, boolean isTyped) {
    AttrFormatCompiler compiler = new AttrFormatCompiler(format, signature);
    for (Member member : signature.members()) {
      boolean isSelfType = isTyped && member.name().equals(SELF_TYPE);
      if (compiler.isWritten(member) == isSelfType) {
        throw new FormatException(
            format.length(),
            isSelfType
                ? "a typed attribute's type is written after it; remove $type"
                : "the format omits " + member + "; add $" + member.name());
      }
    }
    return compiler;
  }

  /** Returns the format as it was written. */
  public String format() {
    return format;
  }

  /** Returns what {@link OpFormat#isDeclarative} does for an op's format. */
  public boolean isDeclarative() {
    return isDeclarative;
  }

  /** Returns whether the format opens with an angle bracket that only its last literal closes. */
  public boolean isBracketed() {
    String text = format.strip();
    return text.startsWith("`<`") && text.indexOf("`>`") == text.length() - "`>`".length();
  }

  private Step[] steps() {
    Step[] known = steps;
    if (known == null) {
      AttrFormatCompiler chosen = compiled.unambiguous();
      if (!chosen.equals(compiled)) {
        chosen.bind(directives);
      }
      known = chosen.steps;
      steps = known;
    }
    return known;
  }

  @Override
  public List<String> bareStarts() {
    return bareStarts;
  }

  @Override
  public boolean isBareNext(AttrParser parser) {
    return !bareStarts.isEmpty()
        && Objects.requireNonNull(Step.firstWithText(compiled.steps)).isNext(parser);
  }

  @Override
  public Attribute parse(AttrParser parser) {
    ParseState frame = new ParseState(signature);
    Step.parseAll(steps(), parser, frame);
    if (selfType != null) {
      frame.values[selfType.index()] = parser.selfType();
    }
    List<Attribute> parameters = new ArrayList<>();
    for (Member member : signature.members()) {
      parameters.add(Objects.requireNonNullElse(frame.constant(member), AbsentAttr.VALUE));
    }
    return definition.get(parameters);
  }

  @Override
  public void print(Attribute attribute, AttrPrinter printer) {
    Step.printAll(steps(), printer, attribute);
  }
}
