package dev.irdl.attribute;

/**
 * An entry of a file's metadata section that belongs to some other tool, and is only passed
 * through.
 *
 * @param owner the name of the tool's group of entries
 * @param key the entry's name
 * @param value a string or a boolean
 */
public record ExternalResource(String owner, StringAttr key, Attribute value) {}
