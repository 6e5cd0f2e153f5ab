package dev.irdl.importer;

import java.util.Locale;

/**
 * Something that ODS leaves to C++, and that an import therefore lacks.
 *
 * @param subject the op, type, attribute or dialect, as in {@code gpu.launch} or {@code
 *     !emitc.array}
 * @param kind what sort of thing is lacking
 * @param detail which one, and what happens without it
 */
public record Gap(String subject, Kind kind, String detail) {
  /** The sorts of thing that can be lacking. */
  public enum Kind {
    /** A predicate has a leaf that is not in the table, so more is accepted. */
    CONSTRAINT,
    /** A verifier of the subject, or of a trait, is not run. */
    VERIFIER,
    /** Result types are not inferred, so builders take them and nothing checks them. */
    INFERENCE,
    /** An op has only the generic syntax; a type or an attribute keeps its body as text. */
    SYNTAX,
    /** The text is valid, but may differ from MLIR's, as in the names of values. */
    SPELLING,
    /** A member has no default, and is optional instead. */
    DEFAULT,
    /** Passes know less than MLIR's do: effects, folds or patterns. */
    PASSES,
    /** Builders, methods of interfaces or other methods are missing. No text is affected. */
    API,
    /** The subject, or a part of it, has no Java at all. */
    DEFINITION
  }

  /** Returns a line of the report, such as {@code gpu.launch: verifier: it is in C++}. */
  @Override
  public String toString() {
    return subject + ": " + kind.name().toLowerCase(Locale.ROOT) + ": " + detail;
  }
}
