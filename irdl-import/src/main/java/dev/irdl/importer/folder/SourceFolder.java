package dev.irdl.importer.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.palantir.javapoet.ClassName;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;

/** A dialect's package on disk, and the imported dialects beside it. */
public final class SourceFolder {
  private static final String JAVA = ".java";

  private final Path root;
  private final Path home;
  private final Map<String, HandWritten> handWritten = new TreeMap<>();
  private final Map<String, ClassName> imported = new HashMap<>();

  private SourceFolder(Path root, String packageName) {
    this.root = root;
    this.home = root.resolve(packageName.replace('.', '/'));
  }

  public static SourceFolder read(Path root, String packageName) throws IOException {
    SourceFolder folder = new SourceFolder(root, packageName);
    for (Map.Entry<Path, String> file : sourcesIn(folder.home).entrySet()) {
      String name = String.valueOf(file.getKey().getFileName()).replace(JAVA, "");
      if (!Stamp.isIntact(file.getValue())) {
        folder.handWritten.put(name, HandWritten.of(name, file.getValue()));
      }
    }
    String parent = packageName.substring(0, packageName.lastIndexOf('.') + 1);
    for (Path sibling : entriesOf(root.resolve(parent.replace('.', '/')), "*")) {
      String name = parent + sibling.getFileName();
      if (!name.equals(packageName) && SourceVersion.isName(name)) {
        for (String source : sourcesIn(sibling).values()) {
          Stamp.in(source)
              .filter(stamp -> !stamp.origin().isEmpty())
              .ifPresent(
                  stamp ->
                      folder.imported.put(stamp.origin(), ClassName.get(name, stamp.javaClass())));
        }
      }
    }
    return folder;
  }

  private static List<Path> entriesOf(Path folder, String glob) throws IOException {
    List<Path> entries = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder, glob)) {
        stream.forEach(entries::add);
      }
    }
    Collections.sort(entries);
    return entries;
  }

  private static Map<Path, String> sourcesIn(Path folder) throws IOException {
    Map<Path, String> sources = new LinkedHashMap<>();
    for (Path file : entriesOf(folder, "*" + JAVA)) {
      sources.put(file, new String(Files.readAllBytes(file), UTF_8));
    }
    return sources;
  }

  /** Returns the class of a C++ class that was imported with another dialect. */
  public Optional<ClassName> imported(String cppClass) {
    return Optional.ofNullable(imported.get(cppClass));
  }

  /** Returns the class with which a person has taken over a definition. */
  public Optional<HandWritten> takenOver(ClassName definition) {
    return Optional.ofNullable(handWritten.get(definition.simpleName()))
        .filter(HandWritten::extendsItsBase);
  }

  /** Returns the hand-written class, other than a definition's, that has a custom directive. */
  public Optional<String> holderOf(String directive) {
    return handWritten.values().stream()
        .filter(each -> each.hasDirective(directive))
        .filter(each -> !each.mentions("OpDef") && !each.mentions("AttrDef"))
        .map(HandWritten::className)
        .findFirst();
  }

  /** Makes the imported files of the package just these, or changes nothing. */
  public void replace(Map<String, String> sources) throws IOException {
    Map<Path, String> wanted = new LinkedHashMap<>();
    sources.forEach((path, text) -> wanted.put(root.resolve(path), text));
    List<Path> stale = new ArrayList<>();
    List<String> conflicts = new ArrayList<>();
    for (Map.Entry<Path, String> file : sourcesIn(home).entrySet()) {
      Path path = file.getKey();
      String text = wanted.get(path);
      Optional<Stamp> stamp = Stamp.in(file.getValue());
      String name = String.valueOf(path.getFileName()).replace(JAVA, "");
      if (text != null && stamp.equals(Stamp.in(text))) {
        wanted.remove(path);
      } else if (Stamp.isIntact(file.getValue())) {
        stale.addAll(text == null ? List.of(path) : List.of());
      } else if (text != null && stamp.isEmpty()) {
        conflicts.add(path + " was written by hand");
      } else if (stamp.isPresent() && !HandWritten.of(name, file.getValue()).extendsItsBase()) {
        conflicts.add(
            path
                + " has been edited, and its definition "
                + (text == null ? "is gone" : "has changed"));
      }
    }
    if (!conflicts.isEmpty()) {
      throw new IOException(
          String.join("; ", conflicts)
              + ". Remove each such file, or keep only your own code in it and let the class extend one named as it is with '"
              + HandWritten.BASE
              + "' added");
    }
    Replacement.run(home, wanted, stale);
  }
}
