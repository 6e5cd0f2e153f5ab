package dev.irdl.irdl.internal.model;

import java.util.Map;

/**
 * The aliases and enums of a dialect, which others may use too.
 *
 * @param summary what the dialect is for, or the empty string
 * @param aliases the aliases and named constraints by name, in order
 * @param enums the enums by name, in order
 */
public record AliasesAndEnums(
    String summary, Map<String, Alias> aliases, Map<String, PlainKind> enums) {}
