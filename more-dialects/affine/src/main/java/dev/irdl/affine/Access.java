package dev.irdl.affine;

import dev.irdl.affine.internal.maps.Renumbering;
import dev.irdl.annotation.Base;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Var;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.ElementsOf;
import dev.irdl.builtin.MemRefType;
import dev.irdl.check.Index;
import dev.irdl.ir.Value;
import java.util.List;

/** An op that works on the element of a buffer that a map selects, or on those from there on. */
@OpBase
public interface Access extends AppliesMaps, PartialSyntax {
  /** The buffer. */
  @Operand
  @Base(MemRefType.class)
  @ElementsOf(Element.class)
  Value memref();

  /** A value for each dimension of the map, and then one for each symbol. */
  @Operand
  @Index
  List<Value> inputs();

  /** Gives an index for each dimension of the buffer. */
  @Property
  AffineMapAttr map();

  /** The type of the buffer's elements. */
  @Var
  @interface Element {}

  /** Returns the map with its operands. */
  default AppliedMap indices() {
    return new AppliedMap(map().map(), inputs());
  }

  /** Changes the map and its operands. */
  default void setIndices(AppliedMap indices) {
    asOperation().setAttribute("map", indices.attribute());
    asOperation().setOperands("inputs", indices.operands());
  }

  @Override
  default List<AppliedMap> appliedMaps() {
    return List.of(indices());
  }

  @Override
  default boolean fitsSyntax() {
    return map().map().symbolCount() == 0 || Renumbering.readsBack(indices());
  }

  @Override
  default void respell() {
    if (fitsSyntax()) {
      setIndices(Renumbering.asRead(indices()));
    }
  }
}
