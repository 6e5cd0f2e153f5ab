/** Cells that hold a number, with which the manual shows effects, loops and helpers. */
@DialectDef("cell")
package dev.irdl.tests.cell;

import dev.irdl.annotation.DialectDef;
