package dev.irdl.builtin;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Data;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.PackedScalars;
import dev.irdl.attribute.Resource;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.Optional;

/**
 * A constant array whose bytes are a named blob in the file's metadata section: {@code
 * dense_resource<weights> : tensor<1024xf32>}.
 */
@AttrDef(name = "dense_resource_elements", keyword = "dense_resource")
public abstract class DenseResourceElementsAttr implements ElementsAttr {
  @Override
  public abstract ShapedType type();

  /** Returns the resource, which has no data if that was elided or kept elsewhere. */
  @Data
  public abstract Resource resource();

  /** Returns the constant of a type that a resource holds. */
  public static DenseResourceElementsAttr of(ShapedType type, Resource resource) {
    return Builtin.denseResourceElementsAttr(type, resource);
  }

  /**
   * Returns a copy of the elements, or nothing if the resource has no data.
   *
   * @throws IllegalArgumentException if the data does not fit the type, or that holds no numbers
   */
  public Optional<DenseElementsAttr> toDense() {
    PackedScalars.Builder scalars = DenseElementsAttr.builderFor(type().elementType());
    return resource()
        .blob()
        .map(blob -> DenseElementsAttr.of(type(), scalars.addBytes(blob.data().bytes()).build()));
  }

  @Parse
  static DenseResourceElementsAttr parse(AttrParser parser) {
    parser.expect("<");
    Resource resource = parser.resource();
    parser.expect(">");
    return of(DenseLiteral.selfType(parser), resource);
  }

  @Print
  void print(AttrPrinter printer) {
    printer.print('<').resource(resource()).print('>');
  }
}
