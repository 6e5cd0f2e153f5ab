/** What the structured ops share: their shapes, their syntax and their storage. */
@NullMarked
package dev.irdl.linalg.internal;

import org.jspecify.annotations.NullMarked;
