package dev.irdl.importer.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * The comment that marks a file as imported. Its checksum tells whether the file has been edited.
 *
 * @param origin the C++ class that the file stands for, or the empty string
 * @param javaClass the simple name of the Java class for that, which may extend the file's
 */
public record Stamp(String origin, String javaClass, String checksum) {
  private static final Pattern LINE =
      Pattern.compile("// Imported from ODS(?:: ([\\w:]+) as (\\w+))? \\[(\\p{XDigit}{8})]");

  /** Returns a source with its stamp. */
  public static String on(String source, String origin, String javaClass) {
    String what = origin.matches("[\\w:]+") ? ": " + origin + " as " + javaClass : "";
    return "// Imported from ODS" + what + " [" + checksumOf(source) + "]\n" + source;
  }

  static Optional<Stamp> in(String source) {
    Matcher line = LINE.matcher(source);
    return line.find()
        ? Optional.of(
            new Stamp(
                Objects.toString(line.group(1), ""),
                Objects.toString(line.group(2), ""),
                line.group(3)))
        : Optional.empty();
  }

  /** Returns whether a source is as the importer wrote it. */
  static boolean isIntact(String source) {
    return in(source).filter(stamp -> stamp.checksum.equals(checksumOf(source))).isPresent();
  }

  /** Line endings, indentation and a byte-order mark are an editor's doing, and so do not count. */
  private static String checksumOf(String source) {
    String text = LINE.matcher(source).replaceFirst("").replace("\uFEFF", "");
    CRC32 sum = new CRC32();
    sum.update(text.replaceAll("\\s+", " ").strip().getBytes(UTF_8));
    return "%08x".formatted(sum.getValue());
  }
}
