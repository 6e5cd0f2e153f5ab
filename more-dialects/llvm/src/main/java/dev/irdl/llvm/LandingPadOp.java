package dev.irdl.llvm;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.llvm.internal.FunctionRules;
import dev.irdl.llvm.type.ArrayType;
import dev.irdl.llvm.type.LlvmType;
import dev.irdl.syntax.Slot;
import java.util.ArrayList;
import java.util.List;

/** Starts the block where an {@link InvokeOp} continues after an exception. */
@OpDef(
    name = "landingpad",
    format =
        "(`cleanup` $cleanup^)? `` custom<Clauses>($clauses, type($clauses)) attr-dict `:` type($result)")
public abstract class LandingPadOp extends Operation implements PartialSyntax {
  /** The addresses of the types that are caught, and arrays of those that a filter lets pass. */
  @Operand
  @LlvmType
  public abstract List<Value> clauses();

  /** Whether it also stops exceptions that no clause matches. */
  @Property(name = "cleanup")
  public abstract boolean isCleanup();

  /** What the personality tells of the exception. */
  @Result
  @LlvmType
  public abstract Value result();

  @Override
  protected void verify(Verification check) {
    check.require(
        getAncestor(FuncOp.class).map(function -> function.personality().isPresent()).orElse(true),
        "must be in a function that has a personality");
    check.require(isCleanup() || getOperandCount() > 0, "needs a clause, or must be a cleanup");
    FunctionRules.requireExceptionType(this, result().getType(), check);
    for (Value clause : clauses()) {
      Operation source = clause.getDefiningOp();
      boolean isAddress =
          source instanceof BitcastOp cast
              ? cast.value().getDefiningOp() instanceof AddressOfOp
              : source instanceof AddressOfOp || source instanceof ZeroOp;
      check.require(
          isAddress || clause.getType() instanceof ArrayType,
          "can catch only null or the address of a global");
    }
  }

  @Override
  public boolean fitsSyntax() {
    return getAttributes().isEmpty(); // MLIR cannot read any back.
  }

  @Parse("Clauses")
  static void parseClauses(
      OpParser parser, Slot<List<OperandRef>> clauses, Slot<List<Type>> types) {
    List<OperandRef> operands = new ArrayList<>();
    List<Type> written = new ArrayList<>();
    while (parser.accept("(")) {
      if (!parser.accept("catch") && !parser.accept("filter")) {
        throw parser.expected("'catch' or 'filter'");
      }
      operands.add(parser.operand());
      parser.expect(":");
      written.add(parser.type());
      parser.expect(")");
    }
    clauses.set(operands);
    types.set(written);
  }

  @Print("Clauses")
  static void printClauses(OpPrinter printer, List<Value> clauses, List<Type> types) {
    for (int i = 0; i < clauses.size(); i++) {
      printer
          .print(types.get(i) instanceof ArrayType ? " (filter " : " (catch ")
          .print(clauses.get(i))
          .print(" : ")
          .print(types.get(i))
          .print(')');
    }
  }
}
