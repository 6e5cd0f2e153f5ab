package dev.irdl.internal.text.write;

import dev.irdl.attribute.Resource;
import dev.irdl.attribute.StringAttr;
import dev.irdl.internal.text.write.DialectSymbolWriter.Naming;
import dev.irdl.ir.Operation;
import dev.irdl.spi.attribute.TypeSuffix;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes an op as a whole file: aliases, the op, the aliases of locations, and then resources. */
final class FileWriter {
  private final OpWriter writer;

  private FileWriter(OpWriter writer) {
    this.writer = writer;
  }

  static void write(Operation root, OpWriter writer) {
    List<Alias> aliases = AliasCollector.collect(root, writer);
    FileWriter file = new FileWriter(writer);
    file.writeAliases(aliases, false);
    writer.names.start(root);
    writer.writeOp(root);
    writer.print('\n');
    file.writeAliases(aliases, true);
    if (!writer.resources.isEmpty() || !root.getExternalResources().isEmpty()) {
      file.writeMetadata(root.getExternalResources());
    }
  }

  private void writeAliases(List<Alias> aliases, boolean deferred) {
    for (Alias alias : aliases) {
      if (alias.isDeferred == deferred) {
        alias.writeName(writer.out);
        writer.print(" = ");
        writer.writeNested(alias.attribute, TypeSuffix.ALWAYS, Naming.FULL);
        writer.print('\n');
      }
    }
  }

  private void writeMetadata(List<Resource.External> external) {
    List<Runnable> blobs = new ArrayList<>();
    boolean hasData = !external.isEmpty();
    for (Map.Entry<Resource, StringAttr> used : writer.resources.entrySet()) {
      Resource.Blob blob = used.getKey().blob().orElse(null);
      hasData |= blob != null;
      if (blob != null && fits(blob)) {
        blobs.add(() -> writeBlob(used.getValue(), blob));
      }
    }
    Map<String, List<Runnable>> byOwner = new LinkedHashMap<>();
    for (Resource.External entry : external) {
      if (fits(entry)) {
        byOwner
            .computeIfAbsent(entry.owner(), owner -> new ArrayList<>())
            .add(() -> writer.keywordOrString(entry.key()).print(": ").print(entry.value()));
      }
    }
    List<Runnable> sections = new ArrayList<>();
    if (!blobs.isEmpty()) {
      sections.add(group("dialect_resources", List.of(group("builtin", blobs))));
    }
    if (!byOwner.isEmpty()) {
      sections.add(
          group(
              "external_resources",
              byOwner.entrySet().stream()
                  .map(owner -> group(owner.getKey(), owner.getValue()))
                  .toList()));
    }
    if (!sections.isEmpty()) {
      writeLines("\n{-#", sections, "#-}\n");
    } else if (hasData) {
      writer.print("\n{-#\n\n#-}\n");
    }
  }

  private boolean fits(Resource.Blob blob) {
    long digits = 2 * (Integer.BYTES + (long) blob.data().size());
    return "\"0x\"".length() + digits <= writer.options.elideResourcesAbove();
  }

  private boolean fits(Resource.External entry) {
    long most = writer.options.elideResourcesAbove();
    return most == Long.MAX_VALUE || entry.value().toString().length() <= most;
  }

  /** Names the data that a writer has left out of an op, which it wrote as a file or alone. */
  static List<String> omittedData(
      Operation root, OpWriter writer, boolean isFile, List<Resource> wanted) {
    FileWriter file = new FileWriter(writer);
    List<String> omitted = new ArrayList<>();
    writer.elidedTypes.forEach(type -> omitted.add("the elements of a " + type));
    Set<Resource> resources = new LinkedHashSet<>(writer.resources.keySet());
    resources.addAll(wanted);
    for (Resource resource : resources) {
      Resource.Blob blob = resource.blob().orElse(null);
      if (blob != null && !(isFile && writer.resources.containsKey(resource) && file.fits(blob))) {
        omitted.add("the resource '" + resource + "'");
      }
    }
    for (Resource.External entry : root.getExternalResources()) {
      if (!(isFile && file.fits(entry))) {
        omitted.add("the resource '" + entry.key().value() + "'");
      }
    }
    return omitted;
  }

  private Runnable group(String name, List<Runnable> entries) {
    return () -> writeLines(name + ": {", entries, "}");
  }

  private void writeLines(String open, List<Runnable> entries, String close) {
    writer.print(open).indent();
    for (int i = 0; i < entries.size(); i++) {
      writer.print(i == 0 ? "" : ",").newline();
      entries.get(i).run();
    }
    writer.outdent().newline().print(close);
  }

  private void writeBlob(StringAttr name, Resource.Blob blob) {
    writer.keywordOrString(name).print(": \"");
    writeBlob(blob, writer.out);
    writer.print('"');
  }

  /** Writes the alignment, which means nothing without data, and then the data. */
  static void writeBlob(Resource.Blob blob, Output out) {
    int alignment = blob.data().size() == 0 ? 0 : blob.alignment();
    out.write("0x");
    out.writeHex(ByteBuffer.allocate(Integer.BYTES).putInt(0, Integer.reverseBytes(alignment)));
    out.writeHex(blob.data().bytes());
  }
}
