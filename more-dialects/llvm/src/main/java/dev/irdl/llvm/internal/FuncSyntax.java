package dev.irdl.llvm.internal;

import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.function.FunctionHeader;
import dev.irdl.builtin.function.FunctionSyntax;
import dev.irdl.llvm.FuncOp;
import dev.irdl.llvm.FuncOpBuilder;
import dev.irdl.llvm.Llvm;
import dev.irdl.llvm.attribute.CallingConvention;
import dev.irdl.llvm.attribute.CallingConventionStorage;
import dev.irdl.llvm.attribute.Linkage;
import dev.irdl.llvm.attribute.LinkageStorage;
import dev.irdl.llvm.attribute.UnnamedAddr;
import dev.irdl.llvm.attribute.UnnamedAddrStorage;
import dev.irdl.llvm.attribute.Visibility;
import dev.irdl.llvm.attribute.VisibilityStorage;
import dev.irdl.llvm.type.FuncType;
import dev.irdl.llvm.type.LlvmTypes;
import java.util.List;

/**
 * The text of {@code llvm.func}, which is that of any function with more words around the header.
 */
public final class FuncSyntax {
  private static final FunctionSyntax SYNTAX =
      FunctionSyntax.of("function_type").allowingVariadic().withoutVisibility();

  private FuncSyntax() {}

  /** Returns whether LLVM has a function with some parameters and results. */
  public static boolean canExpress(FunctionType type) {
    return type.results().size() < 2
        && areCompatible(type.results())
        && areCompatible(type.inputs());
  }

  private static boolean areCompatible(List<Type> types) {
    for (Type type : types) {
      if (!LlvmTypes.isCompatible(type)) {
        return false;
      }
    }
    return true;
  }

  /** Returns the dialect's own type for a function that it can express. */
  public static FuncType typeOf(FunctionType type, boolean isVariadic) {
    if (!canExpress(type)) {
      throw new InvalidIrException(
          "a function has one result at most, and only types that LLVM has, unlike " + type);
    }
    return Llvm.funcType(
        type.results().isEmpty() ? Llvm.voidType() : type.results().get(0),
        type.inputs(),
        isVariadic);
  }

  /** Reads all that follows the op's name. */
  public static FuncOp parse(OpParser parser) {
    Linkage linkage = Keywords.parseOr(Linkage.EXTERNAL, parser, LinkageStorage.CASES);
    Visibility visibility = Keywords.parseOr(Visibility.DEFAULT, parser, VisibilityStorage.CASES);
    UnnamedAddr unnamed = Keywords.parseOr(UnnamedAddr.NONE, parser, UnnamedAddrStorage.CASES);
    CallingConvention convention =
        Keywords.parseOr(CallingConvention.C, parser, CallingConventionStorage.CASES);
    FunctionHeader header = SYNTAX.parseHeader(parser);
    FuncOpBuilder builder =
        Llvm.funcBuilder(header.name(), typeOf(header.type(), header.isVariadic()))
            .linkage(linkage)
            .visibility(visibility)
            .unnamedAddr(unnamed)
            .convention(convention);
    if (parser.accept("vscale_range")) {
      parser.expect("(");
      IntegerAttr min = IntegerAttr.of(parser.integer(), Types.I32);
      parser.expect(",");
      builder.vscaleRange(Llvm.vScaleRangeAttr(min, IntegerAttr.of(parser.integer(), Types.I32)));
      parser.expect(")");
    }
    if (parser.accept("comdat")) {
      parser.expect("(");
      builder.comdat(parser.attribute(SymbolRefAttr.class));
      parser.expect(")");
    }
    FuncOp op = header.parseRest(builder::body);
    // Older text has one string, as LLVM does. MLIR would drop it.
    if (op.getAttribute("target_features").orElse(null) instanceof StringAttr features) {
      op.setAttribute(
          "target_features", Llvm.targetFeaturesAttr(List.of(features.value().split(",", -1))));
    }
    return op;
  }

  /** Writes all that follows the op's name. */
  public static void print(OpPrinter printer, FuncOp op) {
    Keywords.printUnless(Linkage.EXTERNAL, printer, LinkageStorage.CASES, op.linkage());
    Keywords.printUnless(Visibility.DEFAULT, printer, VisibilityStorage.CASES, op.visibility());
    GlobalSyntax.printUnnamedAddr(printer, op.unnamedAddr());
    CallSyntax.printConvention(printer, op.convention());
    SYNTAX.printHeader(printer, op);
    op.vscaleRange()
        .ifPresent(
            range ->
                printer.print(
                    " vscale_range(" + range.min().value() + ", " + range.max().value() + ")"));
    op.comdat().ifPresent(comdat -> printer.print(" comdat(").print(comdat).print(')'));
    SYNTAX.printRest(
        printer, op, "linkage", "visibility_", "unnamed_addr", "CConv", "vscale_range", "comdat");
  }
}
