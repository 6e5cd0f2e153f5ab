package dev.irdl.builtin.check;

import dev.irdl.annotation.Check;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.builtin.RankedTensorType;
import dev.irdl.builtin.ShapedType;
import dev.irdl.builtin.VectorType;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Trait;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Says in what the types of an op's operands and results agree. Unlike a variable, it lets a
 * dynamic size stand beside a static one, and an unranked type beside a ranked one.
 */
@Documented
@Target(ElementType.TYPE)
@Check(Compatible.Rule.class)
public @interface Compatible {
  /** What all operands and results have in common. */
  Aspect[] value() default {};

  /** What else the operands have in common. */
  Aspect[] operands() default {};

  /** Something that types can have in common. */
  enum Aspect {
    /** The element type, which for a scalar is the type itself. */
    ELEMENT_TYPE,
    /** The sizes that are known. Either all the types are shaped, or none is. */
    SHAPE,
    /** The rank of those that have one. */
    RANK,
    /** The encoding of ranked tensors, if the first result has one. */
    ENCODING
  }

  /**
   * The trait that the annotation stands for.
   *
   * @param ofAll what all operands and results have in common
   * @param ofOperands what else the operands have in common
   */
  record Rule(List<Aspect> ofAll, List<Aspect> ofOperands) implements Trait {
    @Override
    public void verify(Operation op, Verification check) {
      List<Type> operands = op.getOperandTypes();
      List<Type> all = Stream.concat(op.getResultTypes().stream(), operands.stream()).toList();
      for (Aspect aspect : ofAll) {
        check.require(!operands.isEmpty(), "needs an operand");
        check.require(aspect == Aspect.RANK || op.getResultCount() > 0, "needs a result");
        require(aspect, all, "results and operands", check);
      }
      for (Aspect aspect : ofOperands) {
        check.require(!operands.isEmpty(), "needs an operand");
        require(aspect, operands, "operands", check);
      }
    }

    private static void require(Aspect aspect, List<Type> types, String what, Verification check) {
      boolean agree =
          switch (aspect) {
            case ELEMENT_TYPE -> haveOne(types, ShapedType::elementTypeOrSelf);
            case SHAPE -> haveCompatibleShapes(types);
            case RANK -> haveOne(ranked(types), ShapedType::rank);
            case ENCODING -> encodingOf(types.get(0)).isEmpty() || haveOne(types, Rule::encodingOf);
          };
      if (!agree) {
        String name = aspect.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        throw check.error("must have %s of one %s, but has %s", what, name, types);
      }
    }

    private static Optional<Attribute> encodingOf(Type type) {
      return type instanceof RankedTensorType tensor ? tensor.encoding() : Optional.empty();
    }

    private static <T> boolean haveOne(List<T> items, Function<T, Object> aspect) {
      return items.stream().map(aspect).distinct().count() <= 1;
    }

    static List<ShapedType> ranked(List<Type> types) {
      return types.stream()
          .filter(type -> type instanceof ShapedType shaped && shaped.hasRank())
          .map(ShapedType.class::cast)
          .toList();
    }

    static boolean haveCompatibleShapes(List<Type> types) {
      List<ShapedType> ranked = ranked(types);
      if (!haveOne(types, ShapedType.class::isInstance)
          || !haveOne(types, type -> type instanceof VectorType vector && vector.isScalable())
          || !haveOne(ranked, ShapedType::rank)) {
        return false;
      }
      for (int i = 0; !ranked.isEmpty() && i < ranked.get(0).rank(); i++) {
        int dimension = i;
        List<ShapedType> known = ranked.stream().filter(t -> !t.isDynamicDim(dimension)).toList();
        if (!haveOne(known, type -> type.dimSize(dimension))) {
          return false;
        }
      }
      return true;
    }
  }
}
