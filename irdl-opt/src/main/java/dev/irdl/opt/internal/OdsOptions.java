package dev.irdl.opt.internal;

import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.importer.OdsImport;
import dev.irdl.importer.OdsImporter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** Carries out {@code --ods-to-java}. A run without it never loads the importer, or Gson. */
final class OdsOptions {
  private OdsOptions() {}

  /** Imports the dialect, and returns the report. */
  static String writeJava(Flags flags, Context context, Terminal terminal) {
    String flag = Flag.ODS_TO_JAVA.spelling();
    if (flags.values(Flag.ODS_TO_JAVA).size() > 1) {
      throw new UsageException(flag + " imports one dialect at a time");
    }
    Path folder =
        flags
            .output()
            .orElseThrow(() -> new UsageException(flag + " needs a folder; name one with -o"));
    OdsImporter importer = OdsImporter.of(context).inPackage(flags.value(Flag.JAVA_PACKAGE));
    for (String table : flags.values(Flag.ODS_LEAVES)) {
      importer = importer.withLeaves(terminal.read(Flags.fileOf(table)));
    }
    Source dump = terminal.read(flags.input());
    try {
      OdsImport result = importer.read(flags.value(Flag.ODS_TO_JAVA), dump, folder);
      result.write();
      return result.gaps().stream().map(gap -> gap + "\n").collect(Collectors.joining());
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw new UsageException("import into", folder, e);
    }
  }
}
