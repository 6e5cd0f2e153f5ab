package dev.irdl.tests.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.diagnostic.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Any bytes give a located diagnostic, or a table of leaves with which a dialect is imported. */
public final class LeavesFuzzer implements Target {
  private static final Source DUMP = OdsFuzzing.dump();

  public static void fuzzerTestOneInput(byte[] input) {
    OdsFuzzing.translate(() -> OdsFuzzing.IMPORTER.withLeaves(Source.of("input", input)), DUMP);
  }

  /** Returns each standard entry, and its right side again for a leaf that the dialect has. */
  @Override
  public List<byte[]> seeds() throws IOException {
    List<byte[]> seeds = new ArrayList<>();
    for (String entry :
        Files.readString(Seeds.filesEndingIn("leaves.txt").get(0)).split("\n(?=\\S)", -1)) {
      seeds.add(entry.getBytes(UTF_8));
      String hole = entry.contains("$_self") ? "\\$_self" : "\\$a";
      seeds.add(entry.replaceFirst(".*?(?= (=>|:=))", "isMystery(" + hole + ")").getBytes(UTF_8));
    }
    return seeds;
  }
}
