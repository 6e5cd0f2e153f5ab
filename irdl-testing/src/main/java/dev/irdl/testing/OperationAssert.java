package dev.irdl.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.internal.text.RoundTrip;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Walk;
import dev.irdl.text.IrParser;
import dev.irdl.verify.Verifier;
import java.util.List;
import org.assertj.core.api.AbstractAssert;

/** Assertions on an op and all that it holds. */
public final class OperationAssert extends AbstractAssert<OperationAssert, Operation> {
  OperationAssert(Operation op) {
    super(op, OperationAssert.class);
  }

  /** Asserts that the op passes verification. */
  public OperationAssert isValid() {
    List<Diagnostic> faults = Verifier.faultsOf(actual);
    if (!faults.isEmpty()) {
      throw failure(
          "Expected valid IR, but found:%n%s%nin:%n%s",
          new DiagnosticException(faults).getMessage(), actual);
    }
    return this;
  }

  /** Asserts that verification reports a fault whose message contains a text. */
  public OperationAssert hasFault(String part) {
    assertThat(Verifier.faultsOf(actual))
        .as("the faults of %s", actual)
        .anySatisfy(fault -> assertThat(fault.message()).contains(part));
    return this;
  }

  /** Asserts that the op prints as a text, apart from white space at either end. */
  public OperationAssert printsAs(String text) {
    assertThat(actual.toString()).isEqualTo(text.strip());
    return this;
  }

  /** Asserts that the op has the structure of another, whatever their locations. */
  public OperationAssert isEquivalentTo(Operation other) {
    if (!actual.isEquivalentTo(other)) {
      throw failureWithActualExpected(
          actual, other, "Expected:%n%s%nto be equivalent to:%n%s", actual, other);
    }
    return this;
  }

  /**
   * Asserts that the op, which uses no outside value, reads back the same from both its custom and
   * its generic text.
   */
  public OperationAssert roundTrips(Context context) {
    isValid();
    try {
      RoundTrip.verify(actual, IrParser.of(context));
    } catch (DiagnosticException e) {
      throw failure("%s%nin:%n%s", e.getMessage(), actual);
    }
    return this;
  }

  /** Asserts how many ops of a class there are, this one included. */
  public OperationAssert hasOps(Class<?> kind, int count) {
    assertThat(Walk.preOrder(actual))
        .as("the ops of %s in %s", kind.getSimpleName(), actual)
        .filteredOn(kind::isInstance)
        .hasSize(count);
    return this;
  }
}
