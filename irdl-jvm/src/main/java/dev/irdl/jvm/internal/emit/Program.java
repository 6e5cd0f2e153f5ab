package dev.irdl.jvm.internal.emit;

import static java.util.Objects.requireNonNull;

import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.builtin.ModuleOp;
import dev.irdl.builtin.fold.Scalar;
import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.func.FuncOp;
import dev.irdl.ir.Operation;
import dev.irdl.jvm.internal.code.Code;
import dev.irdl.jvm.internal.code.Expr;
import dev.irdl.jvm.internal.code.Unit;
import dev.irdl.jvm.internal.type.JavaSignature;
import dev.irdl.jvm.internal.type.Representations;
import dev.irdl.memref.GlobalOp;
import dev.irdl.verify.Verifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A module that is being compiled: its functions, its globals, and the errors so far. */
public final class Program {
  private final Host host;
  private final Representations types;
  private final Unit unit = new Unit();
  private final List<Diagnostic> errors = new ArrayList<>();
  private final Map<String, Operation> symbols = new HashMap<>();
  private final Map<String, CompiledFunction> functions = new HashMap<>();
  private final Map<String, Export> exports = new LinkedHashMap<>();
  private final Map<String, Expr> globals = new HashMap<>();
  private final Map<Scalar, Expr> wideConstants = new HashMap<>();
  private final Map<FunctionType, FunctionTable> tables = new LinkedHashMap<>();

  private Program(Host host) {
    this.host = host;
    this.types = new Representations(host::classOf);
  }

  /**
   * Compiles a module or one function, and leaves it as it was.
   *
   * @throws DiagnosticException if it is invalid or cannot run
   */
  public static Program compile(Operation root, Host host) {
    Verifier.verify(root);
    Program program = new Program(host);
    program.compile(
        root instanceof ModuleOp module ? module.block().getOperations() : List.of(root));
    return program;
  }

  private void compile(List<Operation> members) {
    members.forEach(new Preflight(this)::check);
    throwErrors();
    for (Operation member : members) {
      symbols.put(member instanceof FuncOp op ? op.name() : ((GlobalOp) member).name(), member);
    }
    for (Operation member : members) {
      if (member instanceof FuncOp op && !op.isDeclaration()) {
        CompiledFunction function = function(op.name());
        new Body(this, op, function).compile(op);
        boolean isPublic = op.visibility().orElse("public").equals("public");
        exports.put(op.name(), new Export(op.name(), isPublic, signatureOf(op), function));
      }
    }
    tables.values().forEach(FunctionTable::finish);
    throwErrors();
  }

  private void throwErrors() {
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
  }

  public Unit unit() {
    return unit;
  }

  /** Returns the functions that have a body, by name. */
  public Map<String, Export> exports() {
    return exports;
  }

  Host host() {
    return host;
  }

  Representations types() {
    return types;
  }

  void refuse(Operation op, Refusal refusal) {
    errors.addAll(op.error(String.valueOf(refusal.getMessage())).diagnostics());
  }

  Emitter<Operation> emitterFor(Operation op) {
    return host.runs(op) ? this::runInJava : requireNonNull(Emitters.find(op));
  }

  private void runInJava(Operation op, Body body) {
    JavaSignature signature =
        new JavaSignature(types.of(op.getOperandTypes()), types.of(op.getResultTypes()));
    body.setAll(
        op.getResults(), callJava(op, signature, body.code(), body.partsOf(op.getOperands())));
  }

  private List<Expr> callJava(Operation op, JavaSignature signature, Code code, List<Expr> parts) {
    Optional<String> obstacle = signature.obstacle();
    if (obstacle.isPresent()) {
      throw new Refusal("cannot be a Java method, since " + obstacle.get());
    }
    return signature.callOut(code, parts, host.link(op, signature, unit)::call);
  }

  private JavaSignature signatureOf(FuncOp op) {
    FunctionType type = op.functionType();
    return new JavaSignature(types.of(type.inputs()), types.of(type.results()));
  }

  /**
   * Returns a function. An external one is linked now, so one that nothing uses needs no binding.
   */
  CompiledFunction function(String name) {
    CompiledFunction function = functions.get(name);
    if (function == null) {
      FuncOp op = symbol(name, FuncOp.class);
      function = declare(name, op.functionType(), op.getLocation());
      functions.put(name, function);
      if (op.isDeclaration()) {
        link(op, function);
      }
    }
    return function;
  }

  private <O extends Operation> O symbol(String name, Class<O> kind) {
    Operation op = symbols.get(name);
    if (!kind.isInstance(op)) {
      throw new Refusal("needs " + SymbolRefAttr.of(name) + "; compile the module that has it");
    }
    return kind.cast(op);
  }

  CompiledFunction declare(String name, FunctionType type, Location location) {
    Convention convention =
        new Convention(types.carriersOf(type.inputs()), types.carriersOf(type.results()));
    return new CompiledFunction(unit.routine(name, convention.type(), location), convention);
  }

  private void link(FuncOp op, CompiledFunction function) {
    Code code = function.routine().code();
    code.locateAt(op);
    try {
      if (!host.binds(op.name())) {
        throw new Refusal(op.reference() + " has no body, and is not bound to a Java method");
      }
      Convention convention = function.convention();
      convention.leave(code, callJava(op, signatureOf(op), code, convention.receive(code)));
    } catch (Refusal refusal) {
      refuse(op, refusal);
    }
  }

  /** Returns the functions of a type that are used as values. */
  FunctionTable table(FunctionType type, Operation user) {
    return tables.computeIfAbsent(type, unused -> new FunctionTable(this, type, user));
  }

  /** Returns an atom for the memory of a global. */
  Expr global(String name) {
    return globals.computeIfAbsent(
        name, unused -> Globals.define(symbol(name, GlobalOp.class), this));
  }

  /** Returns an atom for a number. */
  Expr constant(Scalar number) {
    return number.width() <= Long.SIZE
        ? Constants.of(number)
        : wideConstants.computeIfAbsent(number, unused -> unit.constant(Constants.of(number)));
  }
}
