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

/** A memref whose number of dimensions is not known: {@code memref<*xf32>}. */
@AttrDef(name = "unranked_memref", keyword = "memref")
public abstract class UnrankedMemRefType implements BaseMemRefType {
  @Override
  public abstract Type elementType();

  @Override
  public abstract Optional<Attribute> memorySpace();

  /** Returns the type with these elements, in the default memory space. */
  public static UnrankedMemRefType of(Type elementType) {
    return of(elementType, Optional.empty());
  }

  /** Returns a memref type with no rank. The memory space 0 counts as left out. */
  @Factory("unrankedMemRefType")
  public static UnrankedMemRefType of(Type elementType, Optional<Attribute> memorySpace) {
    return UnrankedMemRefTypeImpl.create(elementType, MemRefs.withoutDefault(memorySpace));
  }

  @Override
  public boolean hasRank() {
    return false;
  }

  @Override
  public List<Long> shape() {
    throw Shapes.noRank(this);
  }

  @Override
  public UnrankedMemRefType withElementType(Type elementType) {
    return of(elementType, memorySpace());
  }

  @Override
  public MemRefType withShape(List<Long> shape) {
    return MemRefType.of(shape, elementType(), Optional.empty(), memorySpace());
  }

  @Override
  public UnrankedMemRefType withMemorySpace(Optional<Attribute> memorySpace) {
    return of(elementType(), memorySpace);
  }

  @Override
  public void verify(Verification check) {
    MemRefs.verify(this, check);
  }

  @Parse
  static BaseMemRefType parse(AttrParser parser) {
    return MemRefs.parse(parser);
  }

  @Print
  void print(AttrPrinter printer) {
    Shapes.open(this, printer);
    MemRefs.close(this, printer);
  }
}
