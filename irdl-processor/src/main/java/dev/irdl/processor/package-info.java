/**
 * The annotation processor. It reads each dialect's package into a model, checking it on the way,
 * and writes Java from the model.
 */
@NullMarked
package dev.irdl.processor;

import org.jspecify.annotations.NullMarked;
