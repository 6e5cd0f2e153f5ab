package dev.irdl.importer;

import dev.irdl.importer.folder.SourceFolder;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;

/** The sources of an imported dialect, and what they lack. */
public final class OdsImport {
  private final SourceFolder folder;
  private final SortedMap<String, String> sources;
  private final List<Gap> gaps;

  OdsImport(SourceFolder folder, SortedMap<String, String> sources, List<Gap> gaps) {
    this.folder = folder;
    this.sources = Collections.unmodifiableSortedMap(sources);
    this.gaps = List.copyOf(gaps);
  }

  /** Returns the text of each file by its path in the folder, such as {@code gpu/WaitOp.java}. */
  public SortedMap<String, String> sources() {
    return sources;
  }

  /** Returns all that was not carried over, by subject. */
  public List<Gap> gaps() {
    return gaps;
  }

  /**
   * Writes the sources, and removes those that an earlier import wrote and this one lacks. A file
   * that has been edited is kept if its definition has not changed since.
   *
   * @throws IOException if a file cannot be written, or a person's text would be lost. Nothing has
   *     changed then.
   */
  public void write() throws IOException {
    folder.replace(sources);
  }
}
