package dev.irdl.irdl.internal.model;

import dev.irdl.ir.Trait;

/**
 * What an op is for.
 *
 * @param text the words of its author
 */
public record Summary(String text) implements Trait {}
