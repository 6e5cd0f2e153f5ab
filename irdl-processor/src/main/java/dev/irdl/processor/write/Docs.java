package dev.irdl.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.irdl.processor.model.MemberModel;

/** Carries Javadoc from a definition to generated code. */
final class Docs {
  private Docs() {}

  /** Returns Javadoc that means the same in another file, where its links would not resolve. */
  static CodeBlock of(String doc, String ifEmpty) {
    return CodeBlock.of("$L\n", doc.isEmpty() ? ifEmpty : portable(doc));
  }

  private static String portable(String doc) {
    return doc.replaceAll("\\{@link(?:plain)?\\s+#?([^}]*)}", "{@code $1}")
        .replace("{@inheritDoc}", "")
        .replace("\\u", "&#92;u")
        .replace("*/", "*&#47;");
  }

  /** Returns the text before the first block tag. */
  static String description(String doc) {
    return doc.replaceFirst("(?sm)^\\s*@\\w.*", "").strip();
  }

  /** Returns a member's description on one line. */
  static CodeBlock oneLine(MemberModel member) {
    return CodeBlock.of(
        "$L",
        member.doc().isEmpty()
            ? "the " + member.kind() + " {@code " + member.javaName() + "}"
            : portable(description(member.doc())).replaceAll("\\s+", " "));
  }

  /** Returns a sentence of the generator's, followed by a definition's description. */
  static CodeBlock introduced(String sentence, String doc) {
    return CodeBlock.of(
        "$L\n", doc.isEmpty() ? sentence : sentence + "\n\n<p>" + portable(description(doc)));
  }
}
