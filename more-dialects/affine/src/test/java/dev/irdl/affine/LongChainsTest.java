package dev.irdl.affine;

import static dev.irdl.builtin.affine.AffineExpr.dim;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.affine.AffineExpr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.Canonicalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Recursion would overflow the stack on these, and a search for each use would take minutes. */
class LongChainsTest {
  private final IrBuilder b = new IrBuilder();
  private final FunctionScope f = Func.define(b, "f");
  private final Value n = f.parameter("n", Types.INDEX);
  private final Value table = f.parameter("table", MemRefType.of(List.of(4L), Types.INDEX));

  @Test
  void eachLinkOfAChainOfDimensionsIsUsed() {
    ForScope loop = Affine.beginFor(b, 0, n);
    Value link = loop.index();
    List<Value> links = new ArrayList<>();
    while (links.size() < 30_000) {
      link = Affine.apply(b, AffineMap.of(2, 0, dim(0).plus(dim(1))), link, link);
      links.add(link);
    }
    Collections.reverse(links);
    links.forEach(index -> Affine.store(b, n, table, index));
    loop.end();
    f.end();
    assertThatOp(f.op()).isValid();

    Operation first = loop.op().block().getFirst();
    first.setOperand(0, Arith.muli(IrBuilder.before(first), loop.index(), n));
    assertThatOp(f.op()).hasFault("as a dimension");
  }

  @Test
  void aChainThatDoublesIsNotTakenIntoABound() {
    Value link = n;
    AffineExpr three = AffineExpr.constant(3);
    for (int i = 0; i < 100; i++) {
      link =
          Affine.apply(
              b, AffineMap.of(1, 0, dim(0).floorDiv(three).plus(dim(0).ceilDiv(three))), link);
    }
    ForScope loop = Affine.forLoop(b, 0, link, body -> Affine.store(b, n, table, n));
    f.end();
    new Canonicalizer().run(f.op());

    assertThat(loop.op().upperBoundOperands()).containsExactly(link);
  }

  @Test
  void aDeepNestIsVerifiedAndLowered() {
    Deque<ForScope> loops = new ArrayDeque<>();
    loops.push(Affine.beginFor(b, 0, n));
    while (loops.size() < 3000) {
      loops.push(Affine.beginFor(b, loops.getFirst().index(), n));
    }
    loops.forEach(ForScope::end);
    f.end();
    assertThatOp(f.op()).isValid();

    new LowerAffine().run(f.op());
    assertThatOp(f.op()).isValid().hasOps(dev.irdl.scf.ForOp.class, 3000);
  }
}
