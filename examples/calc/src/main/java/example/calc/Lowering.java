package example.calc;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.Types;
import dev.irdl.func.CallOp;
import dev.irdl.func.FuncOp;
import dev.irdl.func.ReturnOp;
import dev.irdl.ir.Value;
import dev.irdl.passes.conversion.Conversion;
import dev.irdl.passes.conversion.ConversionRewriter;
import dev.irdl.passes.conversion.ConversionTarget;
import dev.irdl.passes.conversion.TypeConverter;
import dev.irdl.scf.ForOp;
import dev.irdl.scf.Scf;
import example.calc.dialect.AddOp;
import example.calc.dialect.BinaryOp;
import example.calc.dialect.CalcOps;
import example.calc.dialect.ConjOp;
import example.calc.dialect.ConstantOp;
import example.calc.dialect.MulOp;
import example.calc.dialect.NextOp;
import example.calc.dialect.NumberType;
import example.calc.dialect.RealOp;
import example.calc.dialect.RepeatOp;
import example.calc.dialect.SubOp;
import java.util.List;
import java.util.function.BinaryOperator;

/** Converts calc to arith and scf. Each complex number becomes two floats. */
final class Lowering {
  /** The largest float that a 64-bit loop count can hold with room to spare. */
  private static final double MOST_RUNS = 0x1p62;

  private Lowering() {}

  // snippet: conversion
  static Conversion conversion() {
    ConversionTarget target =
        ConversionTarget.empty()
            .allowing(Arith.dialect(), Scf.dialect())
            .forbidding(CalcOps.dialect());
    TypeConverter types =
        TypeConverter.identity()
            .expanding(NumberType.class, number -> List.of(Types.F32, Types.F32));
    return Conversion.to(target, types)
        .convert(ConstantOp.class, Lowering::constant)
        .convert(AddOp.class, (op, r) -> partByPart(op, r, (x, y) -> Arith.addf(r, x, y)))
        .convert(SubOp.class, (op, r) -> partByPart(op, r, (x, y) -> Arith.subf(r, x, y)))
        .convert(MulOp.class, Lowering::multiply)
        .convert(ConjOp.class, Lowering::conjugate)
        .convert(RealOp.class, (op, r) -> r.replace(op, r.parts(op.input()).get(0)))
        .convert(RepeatOp.class, Lowering::repeat)
        .convert(NextOp.class, (op, r) -> r.replace(op, Scf.yieldOp(r, r.converted(op.values()))))
        .retype(FuncOp.class, CallOp.class, ReturnOp.class)
        .build();
  }

  private static void conjugate(ConjOp op, ConversionRewriter r) {
    List<Value> z = r.parts(op.input());
    r.replace(op, List.of(z.get(0), Arith.negf(r, z.get(1))));
  }

  // end snippet

  private static void constant(ConstantOp op, ConversionRewriter r) {
    r.replace(
        op,
        List.of(
            Arith.constant(r, op.value().re(), Types.F32),
            Arith.constant(r, op.value().im(), Types.F32)));
  }

  private static void partByPart(BinaryOp op, ConversionRewriter r, BinaryOperator<Value> combine) {
    List<Value> a = r.parts(op.lhs());
    List<Value> b = r.parts(op.rhs());
    r.replace(op, List.of(combine.apply(a.get(0), b.get(0)), combine.apply(a.get(1), b.get(1))));
  }

  private static void multiply(MulOp op, ConversionRewriter r) {
    List<Value> a = r.parts(op.lhs());
    List<Value> b = r.parts(op.rhs());
    Value re = Arith.subf(r, Arith.mulf(r, a.get(0), b.get(0)), Arith.mulf(r, a.get(1), b.get(1)));
    Value im = Arith.addf(r, Arith.mulf(r, a.get(0), b.get(1)), Arith.mulf(r, a.get(1), b.get(0)));
    r.replace(op, List.of(re, im));
  }

  private static void repeat(RepeatOp op, ConversionRewriter r) {
    // Clamped first, since arith.fptosi is undefined for a NaN and for what does not fit.
    Value atLeastZero = Arith.maxnumf(r, op.count(), Arith.constant(r, 0.0, Types.F32));
    Value count =
        Arith.fptosi(
            r, Arith.minnumf(r, atLeastZero, Arith.constant(r, MOST_RUNS, Types.F32)), Types.I64);
    // snippet: repeat
    ForOp loop =
        Scf.forOp(
            r,
            Arith.constant(r, 0, Types.I64),
            count,
            Arith.constant(r, 1, Types.I64),
            r.converted(op.initial()));
    // A loop that carries nothing is built with its yield, but calc.next will become one.
    loop.block().forEach(r::erase);
    r.convertBlocks(op.body());
    r.inlineAtEnd(op.body().getEntry(), loop.block(), loop.carried());
    r.replace(op, loop.results());
    // end snippet
  }
}
