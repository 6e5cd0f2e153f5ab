/**
 * An imperative language that shares no op with the shipped dialects, and states its control flow.
 */
@DialectDef(
    value = "imp",
    traits = {Inlinable.class, Expressions.Numbers.class})
package dev.irdl.tests.flow;

import dev.irdl.annotation.DialectDef;
import dev.irdl.rewrite.Inlinable;
