package dev.irdl.irdl.internal.language;

/**
 * A member or a variable.
 *
 * @param name its name
 * @param constraint what it must satisfy
 */
public record NamedConstraint(Text name, Expression constraint) {}
