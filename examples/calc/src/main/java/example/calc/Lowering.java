package example.calc;

import dev.irdl.arith.Arith;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.MemRefType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.memref.MemRef;
import dev.irdl.passes.conversion.Conversion;
import dev.irdl.passes.conversion.ConversionRewriter;
import dev.irdl.passes.conversion.ConversionTarget;
import dev.irdl.passes.conversion.TypeConverter;
import example.calc.dialect.ArrayType;
import example.calc.dialect.GetOp;
import example.calc.dialect.LengthOp;
import example.calc.dialect.NewOp;
import example.calc.dialect.SetOp;

/** Converts calc's arrays to memrefs, which the JVM's back end keeps in Java arrays. */
final class Lowering {
  private static final MemRefType ARRAY = MemRefType.of(Types.I64, ShapedType.DYNAMIC);

  private Lowering() {}

  // snippet: conversion
  static Conversion conversion() {
    TypeConverter types = TypeConverter.identity().mapping(ArrayType.class, array -> ARRAY);
    return Conversion.to(ConversionTarget.empty(), types)
        .convert(
            NewOp.class, (op, r) -> r.replace(op, MemRef.alloc(r, ARRAY, index(r, op.length()))))
        .convert(GetOp.class, Lowering::get)
        .convert(SetOp.class, Lowering::set)
        .convert(LengthOp.class, Lowering::length)
        .retype(Operation.class)
        .build();
  }

  private static void get(GetOp op, ConversionRewriter r) {
    r.replace(op, MemRef.load(r, r.converted(op.array()), index(r, op.index())));
  }

  // end snippet

  private static void set(SetOp op, ConversionRewriter r) {
    r.replace(op, MemRef.store(r, op.element(), r.converted(op.array()), index(r, op.index())));
  }

  private static void length(LengthOp op, ConversionRewriter r) {
    r.replace(op, Arith.indexCast(r, MemRef.dim(r, r.converted(op.array()), 0), Types.I64));
  }

  private static Value index(ConversionRewriter r, Value number) {
    return Arith.indexCast(r, number, Types.INDEX);
  }
}
