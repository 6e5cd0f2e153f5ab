package dev.irdl.irdl.language;

/**
 * A member or a variable.
 *
 * @param name its name
 * @param constraint what it must satisfy
 */
public record Named(Text name, Expression constraint) {}
