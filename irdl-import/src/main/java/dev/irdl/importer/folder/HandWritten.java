package dev.irdl.importer.folder;

import java.util.regex.Pattern;

/**
 * A source that a person wrote. It cannot be compiled before the import, so its text is searched.
 *
 * @param code its text without comments
 */
public record HandWritten(String className, String code) {
  private static final Pattern STRING_OR_COMMENT =
      Pattern.compile("(\"(?:[^\"\\\\\\n]|\\\\.)*+\")|//.*|/\\*(?s:.*?)\\*/");

  /** What follows the name of a hand-written definition in that of the class with its members. */
  public static final String BASE = "Base";

  static HandWritten of(String className, String source) {
    return new HandWritten(className, STRING_OR_COMMENT.matcher(source).replaceAll("$1"));
  }

  boolean extendsItsBase() {
    return has("\\bextends\\s+" + Pattern.quote(className + BASE) + "\\b");
  }

  /** Returns whether it has a format of its own, or methods in place of one. */
  public boolean hasSyntax() {
    return has("@Parse\\b(?!\\s*\\(\\s*(value|\"))|\\bformat\\s*=\\s*\"");
  }

  public boolean verifies() {
    return has("\\bvoid\\s+verify\\s*\\(");
  }

  public boolean callsInheritedVerifier() {
    return has("\\bsuper\\s*\\.\\s*verify\\s*\\(");
  }

  /** Returns whether it implements an interface, or has a trait, of some simple name. */
  public boolean mentions(String word) {
    return has("\\b" + word + "\\b");
  }

  public boolean infers(String member) {
    return has("@Infer\\s*\\([^)]*?(?<=\\(|value)[\\s=]*\"" + Pattern.quote(member) + "\"");
  }

  public boolean hasDirective(String name) {
    return has("@Parse\\s*\\(\\s*(value\\s*=\\s*)?\"" + Pattern.quote(name) + "\"");
  }

  private boolean has(String regex) {
    return Pattern.compile(regex).matcher(code).find();
  }
}
