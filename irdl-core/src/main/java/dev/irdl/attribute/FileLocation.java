package dev.irdl.attribute;

import static java.lang.Integer.toUnsignedLong;

import dev.irdl.internal.attribute.Interner;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.CoreAttribute;
import dev.irdl.spi.attribute.CoreDefinition;
import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.TypeSuffix;
import org.jspecify.annotations.Nullable;

/**
 * A position or a range in a file: {@code loc("a.mlir":3:5)}. Lines and columns count from one.
 * Nearly every op has its own, so unlike other attributes it is not interned: compare with {@code
 * equals}.
 */
public final class FileLocation extends CoreAttribute implements Location {
  /** What all instances share. */
  public static final AttrDefinition DEFINITION =
      new CoreDefinition("file_line_range", FileLocation.class);

  private final StringAttr file;
  private final int line;
  private final int column;
  private final int endLine;
  private final int endColumn;

  private FileLocation(StringAttr file, int line, int column, int endLine, int endColumn) {
    this.file = file;
    this.line = line;
    this.column = column;
    this.endLine = endLine;
    this.endColumn = endColumn;
  }

  /** Returns a position. The column is 0 where only the line is known. */
  public static FileLocation of(String file, int line, int column) {
    return of(StringAttr.of(file), line, column, line, column);
  }

  /** Returns a range. */
  public static FileLocation of(StringAttr file, int line, int column, int endLine, int endColumn) {
    return new FileLocation(file, line, column, endLine, endColumn);
  }

  /** Returns the name of the file. */
  public StringAttr file() {
    return file;
  }

  /** Returns the first line. */
  public int line() {
    return line;
  }

  /** Returns the first column. */
  public int column() {
    return column;
  }

  /** Returns the last line. */
  public int endLine() {
    return endLine;
  }

  /** Returns the last column. */
  public int endColumn() {
    return endColumn;
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  protected int contentHash() {
    int rest = (column * 1021 + endLine - line) * 1021 + endColumn;
    return file.hashCode() + Interner.spread(rest) + line;
  }

  /** Nearby lines have nearby hashes, so a table of a file's locations is filled in order. */
  @Override
  public int hashCode() {
    return contentHash();
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof FileLocation that
        && file.equals(that.file)
        && line == that.line
        && column == that.column
        && endLine == that.endLine
        && endColumn == that.endColumn;
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    out.string(file)
        .text(":")
        .number(toUnsignedLong(line))
        .text(":")
        .number(toUnsignedLong(column));
    if (endLine != line) {
      out.text(" to ").number(toUnsignedLong(endLine)).text(":").number(toUnsignedLong(endColumn));
    } else if (endColumn != column) {
      out.text(" to :").number(toUnsignedLong(endColumn));
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FileLocation that && hasSameContent(that);
  }
}
