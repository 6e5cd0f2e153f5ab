package dev.irdl.scf;

import static dev.irdl.attribute.Types.I64;
import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.arith.AddIOp;
import dev.irdl.arith.Arith;
import dev.irdl.arith.MulIOp;
import dev.irdl.arith.OverflowFlag;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.builder.InsertionPoint;
import dev.irdl.builder.IrBuilder;
import dev.irdl.builtin.Builtin;
import dev.irdl.builtin.ModuleOp;
import dev.irdl.builtin.ModuleScope;
import dev.irdl.func.Func;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;
import org.junit.jupiter.api.Test;

/** The snippets of the guide to building that are not whole programs. */
class ScopeGuideTest {
  private static ModuleOp twice() {
    // snippet: start
    IrBuilder b = new IrBuilder();
    ModuleScope module = Builtin.beginModule(b);
    try (module;
        FunctionScope f = Func.define(b, "twice")) {
      Value x = f.parameter("x", I64);
      f.returns(Arith.addi(b, x, x));
    }
    module.op().verify();
    // end snippet
    return module.op();
  }

  @Test
  void aFirstModule() {
    assertThatOp(twice())
        .printsAs(
            """
        module {
          func.func @twice(%arg0: i64) -> i64 {
            %0 = arith.addi %arg0, %arg0 : i64
            return %0 : i64
          }
        }
        """);
  }

  @Test
  void factoriesAndBuilders() {
    IrBuilder b = new IrBuilder();
    Value x = Func.define(b, "f").parameter("x", I64);
    // snippet: factories
    Value sum = Arith.addi(b, x, x);
    AddIOp exact = Arith.addiBuilder(sum, x).overflowFlags(OverflowFlag.NSW).insert(b);
    // end snippet
    assertThat(exact.toString()).contains("overflow<nsw>");
  }

  @Test
  void ownLocations() {
    IrBuilder b = new IrBuilder();
    Value x = Func.define(b, "f").parameter("x", I64);
    // snippet: location
    Location plus = FileLocation.of("main.calc", 3, 14);
    Value sum = b.at(plus, () -> Arith.addi(b, x, x));
    // end snippet
    assertThat(sum.getLocation()).isEqualTo(plus);
  }

  @Test
  void hoisting() {
    IrBuilder b = new IrBuilder();
    FunctionScope f = Func.define(b, "f");
    Value n = f.parameter("n", I64);
    ForScope loop = Scf.beginFor(b, n, n, n);
    // snippet: hoist
    InsertionPoint here = b.save();
    b.moveToStart(b.innermost(FunctionScope.class).orElseThrow().op().body().getEntry());
    Value one = Arith.constant(b, 1, I64);
    b.restore(here);
    // end snippet
    Arith.addi(b, loop.index(), one);
    loop.end();
    f.returns(one);
    f.end();
    assertThatOp(f.op()).isValid();
    assertThat(loop.op().getPrevious()).isSameAs(one.getDefiningOp());
  }

  @Test
  void readingAndChanging() {
    ModuleOp module = twice();
    module.walk(
        AddIOp.class,
        add -> {
          if (add.lhs().equals(add.rhs())) {
            IrBuilder b = IrBuilder.before(add);
            b.setLocation(add.getLocation());
            Value two = Arith.constant(b, 2, add.result().getType());
            add.result().replaceAllUsesWith(Arith.muli(b, add.lhs(), two));
            add.erase();
          }
        });
    assertThatOp(module).isValid().hasOps(AddIOp.class, 0).hasOps(MulIOp.class, 1);
  }
}
