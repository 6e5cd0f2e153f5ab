package dev.irdl.passes.conversion;

import dev.irdl.ir.Operation;
import dev.irdl.rewrite.Pattern;
import java.util.function.Predicate;

/** A pattern of a conversion, with a test for the ops that it is meant for. */
record ConversionPattern(Pattern pattern, Predicate<Operation> scope) {
  boolean appliesTo(Operation op) {
    return scope.test(op) && pattern.appliesTo(op);
  }
}
