package dev.irdl.tests.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.diagnostic.Source;
import dev.irdl.importer.OdsImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Any bytes give a located diagnostic, or a table of leaves with which a dialect is imported. */
public final class LeavesFuzzer implements Target {
  /** A function that the dialect's predicates call, and that no standard entry knows. */
  private static final String LEAF = "isMystery";

  private static final Source DUMP = OdsFuzzing.dump();

  /** Loads and instruments the classes before the time limit of an input starts to run. */
  public static void fuzzerInitialize() {
    fuzzerTestOneInput(LEAF.getBytes(UTF_8));
  }

  public static void fuzzerTestOneInput(byte[] input) {
    Source table = Source.of("input", input);
    OdsFuzzing.run(
        () -> {
          OdsImporter importer = OdsFuzzing.IMPORTER.withLeaves(table);
          // An import is far slower than reading a table, and few other entries would be used.
          if (table.text().contains(LEAF)) {
            OdsFuzzing.translate(importer, DUMP);
          }
        });
  }

  /** Returns each standard entry, and its right side again for a leaf that the dialect has. */
  @Override
  public List<byte[]> seeds() throws IOException {
    List<byte[]> seeds = new ArrayList<>();
    for (String entry :
        Files.readString(Seeds.filesEndingIn("leaves.txt").get(0)).split("\n(?=\\S)", -1)) {
      seeds.add(entry.getBytes(UTF_8));
      String hole = entry.contains("$_self") ? "\\$_self" : "\\$a";
      seeds.add(entry.replaceFirst(".*?(?= (=>|:=))", LEAF + "(" + hole + ")").getBytes(UTF_8));
    }
    return seeds;
  }
}
