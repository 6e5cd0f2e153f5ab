/** Turns routines into class files, with ASM. */
@NullMarked
package dev.irdl.jvm.internal.classfile;

import org.jspecify.annotations.NullMarked;
