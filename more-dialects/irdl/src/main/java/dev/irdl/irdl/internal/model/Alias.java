package dev.irdl.irdl.internal.model;

import org.jspecify.annotations.Nullable;

/**
 * A constraint that has a name.
 *
 * @param name the name without its dialect's prefix
 * @param summary what it accepts, or the empty string
 * @param kind the kind of all that it accepts, if that is plain
 * @param term what it stands for. Its constraints are objects of their own, by whose identity a use
 *     of the alias is known.
 */
public record Alias(String name, String summary, @Nullable PlainKind kind, Term term) {}
