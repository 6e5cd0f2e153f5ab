package dev.irdl.linalg;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.linalg.internal.MapsStorage;
import dev.irdl.linalg.internal.formula.ImpliedBody;
import dev.irdl.linalg.internal.formula.Term;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Applies a function to the elements of its inputs, which maps may transpose or broadcast. */
@OpDef(name = "elementwise")
public abstract class ElementwiseOp extends NamedOp {
  static final String KIND = "kind";

  /** The function. */
  @Property
  public abstract ElementwiseKind kind();

  /** The indexing maps, which by default are identities. */
  @Property(name = MAPS, storage = MapsStorage.class)
  public abstract Optional<List<AffineMap>> maps();

  @Override
  ImpliedBody impliedBody() {
    ElementwiseKind kind = kind();
    List<Term> operands = IntStream.range(0, kind.arity()).mapToObj(Term::argument).toList();
    return new ImpliedBody(kind.arity(), Term.apply(kind, operands), TypeFn.CAST_SIGNED);
  }

  @Override
  List<AffineMap> defaultMaps() {
    return Collections.nCopies(getOperandCount(), AffineMap.identity(outputRank()));
  }

  @Override
  public List<AffineMap> indexingMaps() {
    return maps().orElse(List.of());
  }

  @Override
  public List<IteratorType> iteratorTypes() {
    return allParallel();
  }

  @Override
  void printAttributes(OpPrinter printer) {
    printer.print(" kind=").print(getAttribute(KIND).orElseThrow());
    printMaps(printer).attributesOf(this, KIND, MAPS);
  }
}
