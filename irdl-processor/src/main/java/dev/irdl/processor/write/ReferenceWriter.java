package dev.irdl.processor.write;

import static java.util.stream.Collectors.joining;

import dev.irdl.processor.model.AttrModel;
import dev.irdl.processor.model.ConstraintModel;
import dev.irdl.processor.model.DialectModel;
import dev.irdl.processor.model.EnumModel;
import dev.irdl.processor.model.MemberModel;
import dev.irdl.processor.model.OpModel;
import dev.irdl.processor.model.SyntaxModel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Writes a dialect's reference in Markdown, from its Javadoc and its members. */
public final class ReferenceWriter {
  private final StringBuilder page = new StringBuilder();
  private final String prefix;

  private ReferenceWriter(String prefix) {
    this.prefix = prefix;
  }

  /** Returns the page. */
  public static String write(DialectModel dialect) {
    ReferenceWriter writer = new ReferenceWriter(dialect.name().prefix());
    writer.paragraph("# The " + code(writer.prefix) + " dialect");
    writer.paragraph(prose(dialect.doc()));
    writer.paragraph(
        "Its factories are in "
            + code(dialect.name().facade().canonicalName())
            + ". This page is generated from the definitions.");
    writer.section("Ops", dialect.ops(), writer::op);
    writer.section("Types and attributes", dialect.attrs(), writer::attr);
    writer.section("Enums", dialect.enums(), writer::enumeration);
    return writer.page.toString().stripTrailing() + "\n";
  }

  private <T> void section(String title, List<T> entries, Consumer<T> entry) {
    paragraph(entries.isEmpty() ? "" : "## " + title);
    entries.forEach(entry);
  }

  private void paragraph(String text) {
    page.append(text).append(text.isEmpty() ? "" : "\n\n");
  }

  private void heading(String spelling, TypeElement element, String doc) {
    paragraph("### " + code(spelling) + " (" + code(element.getSimpleName().toString()) + ")");
    paragraph(prose(doc));
  }

  private void op(OpModel op) {
    heading(prefix + "." + op.name(), op.element(), op.doc());
    members(op.members(), op.variables(), op.syntax());
    paragraph(
        op.traits().isEmpty()
            ? ""
            : "Traits: "
                + op.traits().stream().map(trait -> code(trait.text())).collect(joining(", ")));
  }

  private void attr(AttrModel attr) {
    heading(
        attr.keyword().isEmpty()
            ? attr.markedName().charAt(0) + prefix + "." + attr.name()
            : attr.keyword(),
        attr.element(),
        attr.doc());
    members(attr.parameters(), attr.variables(), attr.syntax());
  }

  private void enumeration(EnumModel model) {
    paragraph(
        "### "
            + code(model.element().getSimpleName().toString())
            + (model.name().isEmpty() ? "" : " (" + code("#" + prefix + "." + model.name()) + ")"));
    paragraph(prose(model.doc()));
    paragraph(
        (model.flags() == null ? "Cases: " : "Flags: ")
            + model.cases().stream()
                .map(each -> code(each.keyword()) + " (" + each.number() + ")")
                .collect(joining(", ")));
  }

  private void members(
      List<MemberModel> members,
      List<ConstraintModel.Variable> variables,
      @Nullable SyntaxModel syntax) {
    if (syntax instanceof SyntaxModel.Format format && !format.format().isEmpty()) {
      paragraph("Format: " + code(format.format()));
    }
    paragraph(
        members.isEmpty()
            ? ""
            : members.stream()
                .map(ReferenceWriter::row)
                .collect(
                    joining(
                        "\n",
                        "| Member | Role | Java type | Constraints | Meaning |\n|---|---|---|---|---|\n",
                        "")));
    paragraph(
        variables.isEmpty()
            ? ""
            : variables.stream()
                .map(variable -> code(variable.name()) + " is " + code(variable.bound().text()))
                .collect(joining("; ", "Variables: ", "")));
  }

  private static String row(MemberModel member) {
    List<String> constraints =
        new ArrayList<>(
            member.constraints().stream().map(constraint -> code(constraint.text())).toList());
    if (member.inference() != null) {
      constraints.add("inferred");
    }
    if (member.region() != null && member.region().terminator() != null) {
      constraints.add("ends with " + code(member.region().terminator()));
    }
    return Stream.of(
            code(member.name()),
            member.kind().toString(),
            code(member.returnType().toString().replaceAll("\\b[a-z][a-z0-9_]*\\.", "")),
            String.join(", ", constraints),
            prose(member.doc()).replaceAll("\\s+", " "))
        .map(cell -> cell.replace("|", "\\|"))
        .collect(joining(" | ", "| ", " |"));
  }

  /** Returns text as a code span, whatever backquotes it holds. */
  private static String code(String text) {
    String line = text.replaceAll("\\s+", " ").strip();
    String fence = "`";
    while (line.contains(fence)) {
      fence += "`";
    }
    return fence.length() == 1 ? fence + line + fence : fence + " " + line + " " + fence;
  }

  /** Turns Javadoc into Markdown. Its code stays code, and all else stays plain text. */
  private static String prose(String doc) {
    java.util.regex.Matcher markup =
        java.util.regex.Pattern.compile(
                "(?s)<pre>(?:\\{@code)?\\n?(.*?)\\s*}?</pre>|\\{@(?:code|link|linkplain|literal)\\s+#?((?:[^{}]|\\{[^{}]*})*)}|\\s*<p>|[\\\\`*_\\[\\]<>#]")
            .matcher(Docs.description(doc));
    return markup
        .replaceAll(
            found ->
                java.util.regex.Matcher.quoteReplacement(
                    found.group(1) != null
                        ? "\n" + found.group(1).indent(4)
                        : found.group(2) != null
                            ? code(found.group(2))
                            : found.group().endsWith("<p>") ? "\n\n" : "\\" + found.group()))
        .stripTrailing();
  }
}
