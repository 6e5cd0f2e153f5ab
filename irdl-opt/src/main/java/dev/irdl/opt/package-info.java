/** The command line, which reads, checks, transforms and writes IR as {@code mlir-opt} does. */
@NullMarked
package dev.irdl.opt;

import org.jspecify.annotations.NullMarked;
