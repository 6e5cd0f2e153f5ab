package dev.irdl.arith;

import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.ModuleOp;
import dev.irdl.dialect.Context;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.passes.Canonicalizer;
import dev.irdl.text.IrParser;
import dev.irdl.trait.ConstantLike;

/** Runs the canonicalizer on a few lines of IR whose result is {@code %r}. */
final class Expressions {
  private static final IrParser PARSER = IrParser.of(Context.discover().allowingUnregistered());

  private Expressions() {}

  /** Returns the op that uses {@code %r}, in a module of its own. */
  static Operation parse(String lines, Object type) {
    return ((ModuleOp) PARSER.parse(lines + "\n\"my.use\"(%r) : (" + type + ") -> ()"))
        .block()
        .getLast();
  }

  /** Canonicalizes the module around a use, and returns what it uses then. */
  static Value canonicalize(Operation use) {
    new Canonicalizer().run(use.getParentOp());
    use.getParentOp().verify();
    return use.getOperand(0);
  }

  /** Returns what an op on the constants {@code %a} and {@code %b} folds to, or null. */
  static Attribute fold(String op, Attribute a, Attribute b, Object resultType) {
    String lines = "%a = arith.constant " + a + "\n%b = arith.constant " + b + "\n%r = arith." + op;
    return ConstantLike.valueOf(canonicalize(parse(lines, resultType)));
  }
}
