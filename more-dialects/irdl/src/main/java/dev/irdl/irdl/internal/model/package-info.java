/**
 * What a loaded dialect has beyond core's definitions and constraints: predicates, and the names
 * and summaries that its author wrote. The loader fills these in, and export and the Java writer
 * read them.
 */
@NullMarked
package dev.irdl.irdl.internal.model;

import org.jspecify.annotations.NullMarked;
