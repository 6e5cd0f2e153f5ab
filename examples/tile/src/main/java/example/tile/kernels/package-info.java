/** Programs in the tile dialect, built as a front end would build them. */
@NullMarked
package example.tile.kernels;

import org.jspecify.annotations.NullMarked;
