package dev.irdl.importer.model;

import java.util.List;

/**
 * The Javadoc of a class, as plain text.
 *
 * @param description paragraphs, and examples between fences as in Markdown
 * @param gaps what the class lacks
 */
public record Doc(String summary, String description, List<String> gaps) {
  /** Returns just a summary, or another sentence if that is blank. */
  public static Doc of(String summary, String otherwise) {
    return new Doc(summary.isBlank() ? otherwise : summary, "", List.of());
  }
}
