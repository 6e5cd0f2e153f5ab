/** What the build runs to make the launcher's jar. */
@NullMarked
package dev.irdl.opt.internal.launcher;

import org.jspecify.annotations.NullMarked;
