package example.cmath;

import static java.util.Objects.requireNonNull;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.Types;
import dev.irdl.builder.IrBuilder;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.dialect.Context;
import dev.irdl.func.Func;
import dev.irdl.func.FuncOp;
import dev.irdl.func.FunctionScope;
import dev.irdl.ir.Value;
import dev.irdl.text.IrParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;

/** Builds, verifies, prints and parses IR that uses cmath. */
public final class Demo {
  private Demo() {}

  public static void main(String[] arguments) throws IOException {
    run(System.out);
  }

  static void run(PrintStream out) throws IOException {
    out.println("// Built in Java:");
    FuncOp function = normOfSquare();
    function.verify();
    out.println(function);

    IrParser parser = IrParser.of(Context.of(Cmath.dialect(), Arith.dialect(), Func.dialect()));
    out.println("\n// Parsed from product.mlir:");
    out.println(parser.parse(resource("product.mlir")));

    out.println("\n// The error that ill-typed.mlir is meant to get:");
    try {
      parser.parse(resource("ill-typed.mlir"));
    } catch (DiagnosticException e) {
      out.println(e.getMessage());
    }
  }

  private static FuncOp normOfSquare() {
    IrBuilder b = new IrBuilder();
    try (FunctionScope f = Func.define(b, "norm_of_square")) {
      Value z = f.parameter("z", Cmath.complexType(Types.F32));
      f.returns(Cmath.norm(b, Cmath.mul(b, z, z)));
      return f.op();
    }
  }

  private static Source resource(String name) throws IOException {
    try (InputStream bytes = requireNonNull(Demo.class.getResourceAsStream(name))) {
      return Source.of(name, bytes.readAllBytes());
    }
  }
}
