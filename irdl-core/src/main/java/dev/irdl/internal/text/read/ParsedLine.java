package dev.irdl.internal.text.read;

import dev.irdl.ir.Operation;
import dev.irdl.spi.assembly.OpSyntax;
import org.jspecify.annotations.Nullable;

/**
 * What the parser found when it read an op in full.
 *
 * @param start where the text of the op starts
 * @param namePosition where its name is
 * @param firstRef the first of the references that it took, for results and then operands
 * @param syntax what read it, or null for the generic form
 * @param symbolSources how many symbols and aliases it read
 */
record ParsedLine(
    Operation op,
    int start,
    int namePosition,
    int firstRef,
    @Nullable OpSyntax syntax,
    int symbolSources) {}
