/**
 * What ops on tensors and on memrefs have in common: sizes that may be dynamic, windows of offsets,
 * sizes and strides, and groups of dimensions.
 */
@NullMarked
package dev.irdl.builtin.shape;

import org.jspecify.annotations.NullMarked;
