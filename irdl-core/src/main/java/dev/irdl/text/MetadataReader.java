package dev.irdl.text;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.ExternalResource;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Resource;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Types;
import dev.irdl.syntax.TokenKind;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Reads the section between <code>{-#</code> and <code>#-}</code>, which holds a file's resources.
 */
final class MetadataReader {
  private final AttributeReader in;
  private final List<ExternalResource> external;
  private final List<Resource> defined;

  MetadataReader(AttributeReader in, List<ExternalResource> external, List<Resource> defined) {
    this.in = in;
    this.external = external;
    this.defined = defined;
  }

  void read() {
    each("{-#", "#-}", this::section);
  }

  private void each(String open, String close, Runnable entry) {
    in.list(
        open,
        close,
        () -> {
          entry.run();
          return true;
        });
  }

  private void section() {
    boolean isExternal = in.accept("external_resources");
    if (!isExternal && !in.accept("dialect_resources")) {
      throw in.expected("'dialect_resources' or 'external_resources'");
    }
    in.expect(':');
    each(
        "{",
        "}",
        () -> {
          int position = in.start;
          String owner = in.keyword();
          if (!isExternal && !owner.equals("builtin")) {
            throw in.error(position, "only the builtin dialect has resources, not '" + owner + "'");
          }
          in.expect(':');
          each("{", "}", isExternal ? () -> externalEntry(owner) : this::blob);
        });
  }

  private void externalEntry(String owner) {
    StringAttr key = in.keywordOrString("the name of a resource");
    in.expect(':');
    if (in.kind != TokenKind.STRING && !in.at("true") && !in.at("false")) {
      throw in.expected("a string, true or false");
    }
    Attribute value =
        in.kind != TokenKind.STRING
            ? in.attribute()
            : atBlob() ? StringAttr.of(spelled(readBlob())) : in.string();
    external.add(new ExternalResource(owner, key, value));
  }

  private boolean atBlob() {
    return in.byteAt(in.start + 1) == '0' && in.byteAt(in.start + 2) == 'x';
  }

  private static String spelled(Resource.Blob blob) {
    Output text = new Output(null, Long.MAX_VALUE);
    FileWriter.writeBlob(blob, text);
    return text.toString();
  }

  private void blob() {
    Resource resource = in.resource();
    in.expect(':');
    int position = in.start;
    Resource.Blob blob = readBlob();
    if (resource.blob().isPresent()) {
      throw in.error(position, "the resource '" + resource + "' already has its data");
    }
    resource.define(blob);
    defined.add(resource);
  }

  private Resource.Blob readBlob() {
    int position = in.start;
    ByteBuffer data = in.hexString();
    if (data.remaining() < Integer.BYTES) {
      throw in.error(position, "a blob starts with its alignment in four bytes");
    }
    try {
      return new Resource.Blob(
          data.getInt(), PackedScalars.builder(Types.I8).addBytes(data).build());
    } catch (InvalidIrException e) {
      throw in.error(position, e.getMessage());
    }
  }
}
