package dev.irdl.processor.write;

import static dev.irdl.processor.write.Markdown.code;
import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.MethodSpec;
import dev.irdl.processor.model.AttrModel;
import dev.irdl.processor.model.ConstraintModel;
import dev.irdl.processor.model.DialectModel;
import dev.irdl.processor.model.EnumModel;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.Names;
import dev.irdl.processor.model.OpModel;
import dev.irdl.processor.model.SyntaxModel;
import dev.irdl.spi.constraint.AnyConstraint;
import dev.irdl.spi.signature.MemberKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Writes a dialect's reference in Markdown, from its Javadoc and its members. */
public final class ReferenceWriter {
  private final StringBuilder page = new StringBuilder();
  private final DialectModel dialect;
  private final List<MethodSpec> facadeMethods;
  private final Map<String, Integer> anchors = new HashMap<>();

  private ReferenceWriter(DialectModel dialect) {
    this.dialect = dialect;
    this.facadeMethods = FacadeWriter.methodsOf(dialect);
  }

  /** Returns the page. */
  public static String write(DialectModel dialect) {
    return new ReferenceWriter(dialect).write();
  }

  private String write() {
    paragraph("# The " + code(dialect.name().prefix()) + " dialect");
    paragraph(Markdown.prose(dialect.doc()));
    paragraph(
        "Its factories are in "
            + code(dialect.name().facade().canonicalName())
            + ". This page is generated from the definitions.");
    section(
        "Ops",
        dialect.ops(),
        op -> dialect.name().prefix() + "." + op.name(),
        OpModel::doc,
        this::op);
    section(
        "Types", attrs(true), attr -> attr.spelling(dialect.name()), AttrModel::doc, this::attr);
    section(
        "Attributes",
        attrs(false),
        attr -> attr.spelling(dialect.name()),
        AttrModel::doc,
        this::attr);
    section(
        "Enums",
        dialect.enums(),
        each -> each.element().getSimpleName().toString(),
        EnumModel::doc,
        this::enumeration);
    paragraph(dialect.factories().isEmpty() ? "" : "## Hand-written factories");
    paragraph(
        Markdown.table(
            List.of("Method", "Summary"),
            dialect.factories().stream()
                .map(
                    each ->
                        List.of(
                            signature(FacadeWriter.forwarder(dialect, each).build()),
                            Markdown.summary(each.doc())))
                .sorted(Comparator.comparing(row -> row.get(0)))
                .toList()));
    paragraph(dialect.aliases().isEmpty() ? "" : "## Constraints");
    paragraph(
        Markdown.table(
            List.of("Name", "Meaning"),
            dialect.aliases().entrySet().stream()
                .map(alias -> List.of(code(alias.getKey()), Markdown.line(alias.getValue())))
                .toList()));
    return page.toString().stripTrailing() + "\n";
  }

  private List<AttrModel> attrs(boolean types) {
    return dialect.attrs().stream().filter(attr -> attr.isType() == types).toList();
  }

  private <T> void section(
      String title,
      List<T> entries,
      Function<T, String> name,
      Function<T, String> doc,
      Consumer<T> details) {
    paragraph(entries.isEmpty() ? "" : "## " + title);
    List<List<String>> contents = new ArrayList<>();
    for (T entry : entries) {
      contents.add(List.of(link(name.apply(entry)), Markdown.summary(doc.apply(entry))));
    }
    paragraph(entries.size() < 3 ? "" : Markdown.table(List.of("Name", "Summary"), contents));
    for (T entry : entries) {
      paragraph("### " + code(name.apply(entry)));
      paragraph(Markdown.prose(doc.apply(entry)));
      details.accept(entry);
    }
  }

  /** Returns a link to the next heading of this text, whose anchor is made as GitHub makes it. */
  private String link(String heading) {
    String anchor = heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w-]", "");
    int earlier = anchors.merge(anchor, 1, Integer::sum) - 1;
    return "[" + code(heading) + "](#" + anchor + (earlier == 0 ? "" : "-" + earlier) + ")";
  }

  private void paragraph(String text) {
    page.append(text).append(text.isEmpty() ? "" : "\n\n");
  }

  private void op(OpModel op) {
    format(dialect.name().prefix() + "." + op.name(), op.syntax());
    List<String> facts = members(op.members(), op.variables());
    if (!op.traits().isEmpty()) {
      facts.add(
          "Traits: "
              + op.traits().stream().map(trait -> code(trait.text())).collect(joining(", ")));
    }
    facts.add(
        java(op.element(), Names.opFactory(op.factory()), Names.builderFactory(op.factory())));
    list(facts);
  }

  private void attr(AttrModel attr) {
    format(attr.spelling(dialect.name()), attr.syntax());
    List<String> facts = members(attr.parameters(), attr.variables());
    facts.add(java(attr.element(), Names.attrFactory(attr.element())));
    list(facts);
  }

  /** Returns a definition's class, with a nested list of the facade's methods of some names. */
  private String java(TypeElement type, String... factories) {
    return "Java: "
        + code(type.getSimpleName().toString())
        + ", made by"
        + facadeMethods.stream()
            .filter(method -> List.of(factories).contains(method.name()))
            .map(method -> "\n  - " + signature(method))
            .collect(joining());
  }

  /** Returns a method as in {@code Arith.addi(IrBuilder builder, Value lhs, Value rhs): Value}. */
  private String signature(MethodSpec method) {
    String parameters =
        method.parameters().stream()
            .map(each -> Names.simple(each.type()) + " " + each.name())
            .collect(joining(", "));
    return code(
        dialect.name().facade().simpleName()
            + "."
            + method.name()
            + "("
            + (method.varargs() ? parameters.replaceFirst("\\[]( \\S+)$", "...$1") : parameters)
            + "): "
            + Names.simple(method.returnType()));
  }

  private void list(List<String> items) {
    paragraph(items.stream().map(item -> "- " + item).collect(joining("\n")));
  }

  private void format(String name, @Nullable SyntaxModel syntax) {
    if (syntax instanceof SyntaxModel.Format format && !format.format().isBlank()) {
      paragraph(
          Markdown.block(name + " " + format.format().strip().replaceAll("\\s*\n\\s*", "\n    ")));
    }
  }

  private void enumeration(EnumModel model) {
    String attribute = "#" + dialect.name().prefix() + "." + model.name();
    String stored =
        model.name().isEmpty() ? "an " + code("i" + model.width()) : "a " + code(attribute);
    EnumModel.Flags flags = model.flags();
    paragraph(
        (flags == null ? "One of these is" : "A set of these is")
            + " stored as "
            + stored
            + "."
            + (flags != null && model.isQuoted()
                ? " Several keywords are written as one string."
                : ""));
    format(attribute, new SyntaxModel.Format(model.format(), List.of()));
    List<List<String>> rows = new ArrayList<>();
    for (EnumModel.Constant each : model.cases()) {
      rows.add(
          List.of(
              code(each.keyword()),
              code(each.javaName()),
              Long.toString(each.number()),
              Markdown.line(each.doc())));
    }
    if (flags != null) {
      rows.add(List.of(code(flags.none()), "", "0", "No flags."));
      for (EnumModel.Group each : flags.groups()) {
        rows.add(
            List.of(
                code(each.keyword()), code(each.javaName()), "a group", Markdown.line(each.doc())));
      }
      if (!flags.all().isEmpty()) {
        rows.add(List.of(code(flags.all()), "", "a group", "All flags."));
      }
    }
    paragraph(Markdown.table(List.of("Keyword", "Java", "Number", "Meaning"), rows));
    if (!model.name().isEmpty()) {
      list(List.of(java(model.element(), Names.enumFactory(model.name()))));
    }
  }

  /** Writes the table of members, and returns what there is to say of the variables. */
  private List<String> members(
      List<MemberModel> members, List<ConstraintModel.Variable> variables) {
    paragraph(
        Markdown.table(
            List.of("Member", "Accessor", "Role", "Java type", "Constraints", "Default", "Meaning"),
            members.stream().map(ReferenceWriter::row).toList()));
    List<String> facts = new ArrayList<>();
    for (ConstraintModel.Variable variable : variables) {
      boolean isFree = variable.bound().standIn() instanceof AnyConstraint;
      facts.add(
          code(variable.name())
              + " is the same throughout"
              + (isFree ? "" : ", and must be " + code(variable.bound().text())));
    }
    return facts;
  }

  private static List<String> row(MemberModel member) {
    MemberModel.Constant constant = member.constant();
    String arity =
        switch (member.arity()) {
          case SINGLE -> "";
          case OPTIONAL -> "optional ";
          case VARIADIC -> "variadic ";
          case NESTED -> "nested variadic ";
        };
    return List.of(
        code(member.name()),
        code(member.javaName() + "()"),
        arity + member.kind(),
        constant == null ? "" : code(Names.simple(member.storage().javaType())),
        String.join(", ", constraints(member)),
        constant == null ? "" : code(constant.defaultText()),
        Markdown.line(member.doc()));
  }

  private static List<String> constraints(MemberModel member) {
    List<String> phrases = new ArrayList<>();
    member.constraints().forEach(constraint -> phrases.add(code(constraint.text())));
    MemberModel.InferenceMethod inference = member.inference();
    if (inference != null) {
      String inputs =
          inference.inputs().stream()
              .map(input -> code(input.member().name()))
              .collect(joining(" and "));
      phrases.add(
          (member.kind() == MemberKind.REGION ? "arguments " : "")
              + (inputs.isEmpty() ? "inferred" : "inferred from " + inputs));
    }
    if (member.kind() == MemberKind.SUCCESSOR && !member.companion().isEmpty()) {
      phrases.add("receives " + code(member.companion()));
    }
    MemberModel.RegionShape region = member.region();
    if (region != null && (region.minBlocks() > 0 || region.maxBlocks() < Integer.MAX_VALUE)) {
      phrases.add(blocks(region.minBlocks(), region.maxBlocks()));
    }
    if (region != null && region.arguments() != null) {
      String arguments =
          region.arguments().stream().map(ConstraintModel::text).collect(joining(", "));
      phrases.add(arguments.isEmpty() ? "no arguments" : "takes " + code(arguments));
    }
    if (region != null && region.terminator() != null) {
      phrases.add(
          "ends with "
              + (region.implicitTerminator() == null ? "" : "an implicit ")
              + code(region.terminator()));
    }
    return phrases;
  }

  private static String blocks(int min, int max) {
    int last = max == Integer.MAX_VALUE ? min : max;
    String lead =
        min == max
            ? ""
            : max == Integer.MAX_VALUE ? "at least " : min == 0 ? "at most " : min + " to ";
    return lead + last + (last == 1 ? " block" : " blocks");
  }
}
