package dev.irdl.importer.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Changes the files of one folder together: all are written aside before any takes its place. */
final class Replacement {
  private Replacement() {}

  static void run(Path folder, Map<Path, String> files, List<Path> stale) throws IOException {
    List<Path> created = new ArrayList<>();
    for (Path each = folder; each != null && Files.notExists(each); each = each.getParent()) {
      created.add(each);
    }
    Map<Path, Path> pending = new LinkedHashMap<>();
    try {
      Files.createDirectories(folder);
      for (Map.Entry<Path, String> file : files.entrySet()) {
        Path aside = folder.resolve("." + file.getKey().getFileName() + ".tmp");
        pending.put(aside, file.getKey());
        Files.writeString(aside, file.getValue());
      }
    } catch (IOException e) {
      for (Path made : Stream.concat(pending.keySet().stream(), created.stream()).toList()) {
        try {
          Files.deleteIfExists(made);
        } catch (IOException second) {
          e.addSuppressed(second);
        }
      }
      throw e;
    }
    // These go first, since a new name may differ from an old one only in case.
    for (Path old : stale) {
      Files.delete(old);
    }
    for (Map.Entry<Path, Path> move : pending.entrySet()) {
      Files.move(move.getKey(), move.getValue(), StandardCopyOption.REPLACE_EXISTING);
    }
  }
}
