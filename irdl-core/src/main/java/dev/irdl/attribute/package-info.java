/**
 * Attributes and types: immutable values that are interned, so equal ones are the same object (but
 * for {@link dev.irdl.attribute.FileLocation}s). They need no context and may be shared between
 * threads.
 *
 * <p>This package has the few builtin kinds that the IR and its literals need. The builtin dialect
 * defines the rest.
 */
@NullMarked
package dev.irdl.attribute;

import org.jspecify.annotations.NullMarked;
