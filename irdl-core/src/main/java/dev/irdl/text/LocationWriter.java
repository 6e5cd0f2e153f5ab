package dev.irdl.text;

import dev.irdl.attribute.CallSiteLocation;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.FusedLocation;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.NameLocation;
import dev.irdl.attribute.UnknownLocation;

/** Writes locations. */
record LocationWriter(AttributeWriter out) {
  /** Writes {@code loc(...)} in full, with aliases only for the locations inside it. */
  void write(Location location) {
    out.print("loc(");
    writeContent(location);
    out.print(')');
  }

  /** Writes the {@code loc(...)} after an op, which may be only an alias. */
  void writeTrailing(Location location) {
    out.print("loc(");
    writePart(location);
    out.print(')');
  }

  private void writePart(Location location) {
    if (out.writeAlias(location, AttributeWriter.TypeSuffix.ALWAYS)) {
      return;
    }
    out.expansion.enter(location);
    if (out.nesting.enter()) {
      Nesting.runOnFreshStack(() -> writeContent(location));
    } else {
      writeContent(location);
    }
    out.nesting.leave();
    out.expansion.leave();
  }

  private void writeContent(Location location) {
    if (location instanceof FileLocation file) {
      out.string(file.file())
          .print(':')
          .print(unsigned(file.line()))
          .print(':')
          .print(unsigned(file.column()));
      if (file.endLine() != file.line()) {
        out.print(" to ")
            .print(unsigned(file.endLine()))
            .print(':')
            .print(unsigned(file.endColumn()));
      } else if (file.endColumn() != file.column()) {
        out.print(" to :").print(unsigned(file.endColumn()));
      }
    } else if (location instanceof NameLocation named) {
      out.string(named.name());
      if (!(named.child() instanceof UnknownLocation)) {
        out.print('(');
        writePart(named.child());
        out.print(')');
      }
    } else if (location instanceof CallSiteLocation call) {
      out.print("callsite(");
      writePart(call.callee());
      out.print(" at ");
      writePart(call.caller());
      out.print(')');
    } else if (location instanceof FusedLocation fused) {
      out.print("fused");
      fused.metadata().ifPresent(metadata -> out.print('<').print(metadata).print('>'));
      out.print('[').list(fused.locations(), this::writePart).print(']');
    } else {
      out.print("unknown");
    }
  }

  private static long unsigned(int number) {
    return Integer.toUnsignedLong(number);
  }
}
