package dev.irdl.builtin;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.List;
import java.util.Optional;

/** A memref with a known number of dimensions: {@code memref<4x?xf32, strided<[?, 1]>, 3>}. */
@AttrDef(name = "memref", keyword = "memref")
public abstract class MemRefType implements BaseMemRefType {
  @Override
  public abstract List<Long> shape();

  @Override
  public abstract Type elementType();

  /** Returns the layout, or nothing where rows follow each other with no gaps. */
  public abstract Optional<MemRefLayout> layout();

  @Override
  public abstract Optional<Attribute> memorySpace();

  /** Returns the type with these sizes, and the default layout and memory space. */
  public static MemRefType of(Type elementType, long... shape) {
    return of(Shapes.listOf(shape), elementType);
  }

  /** Returns the type with these sizes, and the default layout and memory space. */
  public static MemRefType of(List<Long> shape, Type elementType) {
    return of(shape, elementType, Optional.empty(), Optional.empty());
  }

  /** Returns a memref type. An identity map and the memory space 0 count as left out. */
  @Factory("memRefType")
  public static MemRefType of(
      List<Long> shape,
      Type elementType,
      Optional<MemRefLayout> layout,
      Optional<Attribute> memorySpace) {
    return MemRefTypeImpl.create(
        shape,
        elementType,
        isDefault(layout, shape.size()) ? Optional.empty() : layout,
        MemRefs.withoutDefault(memorySpace));
  }

  private static boolean isDefault(Optional<MemRefLayout> layout, int rank) {
    return layout.orElse(null) instanceof AffineMapAttr map
        && map.isIdentity()
        && map.rank() == rank;
  }

  /** Returns whether there is no layout, or one that takes indices to themselves. */
  public boolean hasIdentityLayout() {
    return layout().isEmpty() || layout().get().isIdentity();
  }

  /** Returns the strides and the offset, unless the layout cannot be put that way. */
  public Optional<StridedLayoutAttr> strided() {
    return layout().isEmpty()
        ? Optional.of(StridedLayoutAttr.rowMajor(shape()))
        : layout().get().strided(shape());
  }

  @Override
  public MemRefType withElementType(Type elementType) {
    return of(shape(), elementType, layout(), memorySpace());
  }

  @Override
  public MemRefType withShape(List<Long> shape) {
    return of(shape, elementType(), layout(), memorySpace());
  }

  /** Returns this type with a layout. */
  public MemRefType withLayout(MemRefLayout layout) {
    return of(shape(), elementType(), Optional.of(layout), memorySpace());
  }

  @Override
  public MemRefType withMemorySpace(Optional<Attribute> memorySpace) {
    return of(shape(), elementType(), layout(), memorySpace);
  }

  @Override
  public void verify(Verification check) {
    Shapes.verify(shape(), check);
    MemRefs.verify(this, check);
    int layoutRank = layout().isPresent() ? layout().get().rank() : rank();
    check.require(
        layoutRank == rank(), "has rank %s, but its layout is for rank %s", rank(), layoutRank);
    check.require(!isDefault(layout(), rank()), "must leave out a layout that is the identity map");
  }

  @Parse
  static BaseMemRefType parse(AttrParser parser) {
    return MemRefs.parse(parser);
  }

  @Print
  void print(AttrPrinter printer) {
    Shapes.open(this, printer);
    if (layout().isPresent()) {
      printer.print(", ").print(layout().get());
    }
    MemRefs.close(this, printer);
  }
}
