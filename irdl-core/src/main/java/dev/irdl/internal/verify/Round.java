package dev.irdl.internal.verify;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.InvalidIrException;
import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Walk;
import dev.irdl.trait.IsolatedFromAbove;
import java.util.ArrayList;
import java.util.List;

/** One walk of the verifier. It reports at most one fault for each isolated op. */
abstract class Round {
  private static final int MOST_FAULTS = 20;

  final Operation root;

  Round(Operation root) {
    this.root = root;
  }

  abstract void check(Operation op);

  final List<Diagnostic> faults() {
    List<Diagnostic> faults = new ArrayList<>();
    Operation op = root;
    while (op != null && faults.size() < MOST_FAULTS) {
      Operation subject = op;
      try {
        check(subject);
        op = Walk.next(subject, root);
        continue;
      } catch (InvalidIrException e) {
        faults.addAll(subject.error(e.getMessage()).diagnostics());
      } catch (DiagnosticException e) {
        faults.addAll(e.diagnostics());
      } catch (RuntimeException bug) {
        throw DiagnosticException.ofBug(
            subject.getLocation(),
            "a bug in the verifier of '" + subject.getName() + "' threw",
            bug);
      }
      op = Walk.skip(isolatedAround(subject), root);
    }
    return List.copyOf(faults);
  }

  private Operation isolatedAround(Operation inner) {
    Operation op = inner;
    while (!op.equals(root) && !op.hasTrait(IsolatedFromAbove.class)) {
      op = requireNonNull(op.getParentOp());
    }
    return op;
  }
}
