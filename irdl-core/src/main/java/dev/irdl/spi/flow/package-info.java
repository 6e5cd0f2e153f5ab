/**
 * Reads and changes how values flow through regions and branches, for passes that know no dialect.
 */
@NullMarked
package dev.irdl.spi.flow;

import org.jspecify.annotations.NullMarked;
