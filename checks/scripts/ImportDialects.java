import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.importer.Gap;
import dev.irdl.importer.OdsImport;
import dev.irdl.importer.OdsImporter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Given a folder, a package and dumps that are named as their dialects, imports all and reports. */
public final class ImportDialects {
  private ImportDialects() {}

  public static void main(String[] args) throws IOException {
    OdsImporter importer = OdsImporter.of(Context.discover()).inPackage(args[1]);
    List<Gap> gaps = new ArrayList<>();
    // In the second round each dialect finds the classes of all others.
    for (int round = 0; round < 2; round++) {
      gaps.clear();
      for (String name : List.of(args).subList(2, args.length)) {
        Path dump = Path.of(name);
        String dialect = dump.getFileName().toString().replace(".json", "");
        OdsImport result = importer.read(dialect, Source.read(dump), Path.of(args[0]));
        result.write();
        gaps.addAll(result.gaps());
      }
    }
    gaps.forEach(System.out::println);
  }
}
