/**
 * The members of an op or attribute, and what can be inferred from them. The same model serves the
 * annotation processor, generated code and dialects that are defined at run time.
 */
@NullMarked
package dev.irdl.signature;

import org.jspecify.annotations.NullMarked;
