/**
 * The form between IR and bytecode: flat lists of statements over variables of the JVM's types.
 *
 * <p>It has no nesting and leaves nothing on the operand stack between statements. So a routine can
 * be cut anywhere, and its stack map frames need no analysis.
 */
@NullMarked
package dev.irdl.jvm.internal.code;

import org.jspecify.annotations.NullMarked;
