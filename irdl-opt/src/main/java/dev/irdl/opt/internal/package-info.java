/** The flags, streams and steps of one run of the tool. */
@NullMarked
package dev.irdl.opt.internal;

import org.jspecify.annotations.NullMarked;
