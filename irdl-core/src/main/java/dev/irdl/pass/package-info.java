/** What a transformation implements so that pipelines and tools can find, configure and run it. */
@NullMarked
package dev.irdl.pass;

import org.jspecify.annotations.NullMarked;
