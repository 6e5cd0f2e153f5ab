package dev.irdl.internal.text.read;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Resource;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Types;
import dev.irdl.internal.text.Hex;
import dev.irdl.internal.text.Lexer;
import dev.irdl.syntax.TokenKind;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;

/**
 * Reads the section between <code>{-#</code> and <code>#-}</code>, which holds a file's resources.
 */
final class MetadataReader {
  private final Lexer lexer;
  private final LiteralReader literals;
  private final AttributeReader attributes;
  private final List<Resource.External> external;
  private final List<Resource> defined;

  MetadataReader(
      AttributeReader attributes, List<Resource.External> external, List<Resource> defined) {
    this.lexer = attributes.lexer;
    this.literals = attributes.literals;
    this.attributes = attributes;
    this.external = external;
    this.defined = defined;
  }

  void read() {
    each("{-#", "#-}", this::section);
  }

  private void each(String open, String close, Runnable entry) {
    attributes.parser.list(
        open,
        close,
        () -> {
          entry.run();
          return true;
        });
  }

  private void section() {
    boolean isExternal = lexer.accept("external_resources");
    if (!isExternal && !lexer.accept("dialect_resources")) {
      throw lexer.expected("'dialect_resources' or 'external_resources'");
    }
    lexer.expect(':');
    each(
        "{",
        "}",
        () -> {
          int position = lexer.start();
          String owner = literals.keyword();
          if (!isExternal && !owner.equals("builtin")) {
            throw lexer.error(
                position, "only the builtin dialect has resources, not '" + owner + "'");
          }
          lexer.expect(':');
          each("{", "}", isExternal ? () -> externalEntry(owner) : this::blob);
        });
  }

  private void externalEntry(String owner) {
    StringAttr key = literals.keywordOrString("the name of a resource");
    lexer.expect(':');
    if (lexer.kind() != TokenKind.STRING && !lexer.at("true") && !lexer.at("false")) {
      throw lexer.expected("a string, true or false");
    }
    Attribute value =
        lexer.kind() != TokenKind.STRING
            ? attributes.attribute()
            : atBlob() ? StringAttr.of(spelled(readBlob())) : literals.string();
    external.add(new Resource.External(owner, key, value));
  }

  private boolean atBlob() {
    return lexer.byteAt(lexer.start() + 1) == '0' && lexer.byteAt(lexer.start() + 2) == 'x';
  }

  /** Spells a blob as the printer does, whatever the case of its digits was. */
  private static String spelled(Resource.Blob blob) {
    ByteBuffer data = blob.data().bytes();
    byte[] bytes = new byte[Integer.BYTES + data.remaining()];
    Hex.view(bytes).putInt(data.hasRemaining() ? blob.alignment() : 0).put(data);
    return "0x" + HexFormat.of().withUpperCase().formatHex(bytes);
  }

  private void blob() {
    Resource resource = attributes.resource();
    lexer.expect(':');
    int position = lexer.start();
    Resource.Blob blob = readBlob();
    if (resource.blob().isPresent()) {
      throw lexer.error(position, "the resource '" + resource + "' already has its data");
    }
    resource.define(blob);
    defined.add(resource);
  }

  private Resource.Blob readBlob() {
    int position = lexer.start();
    ByteBuffer data = literals.hexString();
    if (data.remaining() < Integer.BYTES) {
      throw lexer.error(position, "a blob starts with its alignment in four bytes");
    }
    try {
      return new Resource.Blob(
          data.getInt(), PackedScalars.builder(Types.I8).addBytes(data).build());
    } catch (InvalidIrException e) {
      throw lexer.error(position, e.getMessage());
    }
  }
}
