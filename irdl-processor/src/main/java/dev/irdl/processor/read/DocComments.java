package dev.irdl.processor.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.QualifiedNameable;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * The Javadoc of one package's definitions. Class files hold none, so it is kept beside the
 * generated sources for a compilation that sees only some of the package's files.
 */
final class DocComments {
  /** A Unicode escape, or two backslashes, of which the second starts none. */
  private static final Pattern ESCAPE = Pattern.compile("\\\\\\\\|\\\\u+(\\p{XDigit}{4})");

  private static final Pattern QUALIFIER = Pattern.compile("\\w+\\.(?=\\w)");

  /** Found by reflection, since it came with Markdown comments in JDK 23. */
  private static final @Nullable Method COMMENT_KIND =
      Stream.of(Elements.class.getMethods())
          .filter(method -> method.getName().equals("getDocCommentKind"))
          .findFirst()
          .orElse(null);

  private final Elements elements;
  private final OutputFolder output;
  private final String path;
  private final Properties earlier = new Properties();
  private final Properties current = new Properties();

  DocComments(ProcessingEnvironment processing, PackageElement home) {
    this.elements = processing.getElementUtils();
    this.output =
        new OutputFolder(
            processing.getFiler(),
            OutputFolder.moduleOf(elements, home),
            StandardLocation.SOURCE_OUTPUT);
    this.path = (home.getQualifiedName() + "/irdl-javadoc").replace('.', '/') + ".txt";
    try {
      earlier.load(new ByteArrayInputStream(output.read(path)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns an element's comment as traditional Javadoc, or the empty string. */
  String of(Element element, boolean isInSource) {
    String comment = elements.getDocComment(element);
    String doc;
    if (comment == null) {
      doc = isInSource ? "" : earlier.getProperty(keyOf(element), "");
    } else if (isMarkdown(element)) {
      doc = MarkdownComment.toJavadoc(comment);
    } else {
      doc =
          unescaped(comment)
              .lines()
              .map(line -> line.startsWith(" ") ? line.substring(1) : line)
              .collect(joining("\n"))
              .stripIndent()
              .strip();
    }
    if (!doc.isEmpty()) {
      current.setProperty(keyOf(element), doc);
    }
    return doc;
  }

  /** Translates Unicode escapes, which javac has done already and ECJ has not. */
  private String unescaped(String comment) {
    if (!elements.getClass().getName().startsWith("org.eclipse.")) {
      return comment;
    }
    return ESCAPE
        .matcher(comment)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    escape.group(1) == null
                        ? escape.group()
                        : Character.toString(Integer.parseInt(escape.group(1), 16))));
  }

  private static String keyOf(Element element) {
    // Without qualifiers, since a class that is yet to be generated has none.
    return element instanceof QualifiedNameable named
        ? named.getQualifiedName().toString()
        : element.getEnclosingElement()
            + " "
            + QUALIFIER.matcher(element.toString()).replaceAll("");
  }

  private boolean isMarkdown(Element element) {
    try {
      return COMMENT_KIND != null
          && "END_OF_LINE".equals(String.valueOf(COMMENT_KIND.invoke(elements, element)));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot ask for the kind of a comment", e);
    }
  }

  /** Keeps the comments that have been asked for. */
  void save() throws IOException {
    if (current.equals(earlier)) {
      return;
    }
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    current.store(stored, null);
    // Sorted and without the date, so that builds are reproducible.
    output.write(
        path,
        stored
            .toString(UTF_8)
            .lines()
            .filter(line -> !line.startsWith("#"))
            .sorted()
            .collect(joining("\n", "", "\n"))
            .getBytes(UTF_8));
  }
}
