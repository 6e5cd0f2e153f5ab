/**
 * The language in which dialects are defined.
 *
 * <p>A package marked {@link dev.irdl.annotation.DialectDef} is a dialect. Its abstract classes
 * marked {@link dev.irdl.annotation.OpDef} and {@link dev.irdl.annotation.AttrDef} are its ops,
 * types and attributes.
 *
 * <p>Constraints are annotations on members, and all that stand on a member apply. Wherever an
 * annotation takes a {@code Class<?>} as a constraint, an attribute class means "an instance of
 * it", an annotation type means the constraints that it carries, and a class that implements {@code
 * Constraint} is a custom check.
 */
package dev.irdl.annotation;
