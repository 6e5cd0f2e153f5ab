package dev.irdl.builtin;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Data;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.Attribute.Aliased;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.List;
import java.util.Optional;

/**
 * An affine map as an attribute, and as a memref's layout: {@code affine_map<(d0) -> (d0 + 1)>}.
 */
@AttrDef(name = "affine_map", keyword = "affine_map")
public abstract class AffineMapAttr implements MemRefLayout, Aliased {
  /** Returns the map. */
  @Data
  public abstract AffineMap map();

  /** Returns the attribute that holds a map. */
  public static AffineMapAttr of(AffineMap map) {
    return Builtin.affineMapAttr(map);
  }

  @Override
  public Optional<String> aliasName() {
    return Optional.of("map");
  }

  @Override
  public int rank() {
    return map().dimCount();
  }

  @Override
  public int symbolCount() {
    return map().symbolCount();
  }

  @Override
  public boolean isIdentity() {
    return map().isIdentity();
  }

  @Override
  public Optional<StridedLayoutAttr> strided(List<Long> shape) {
    return isIdentity() ? Optional.of(StridedLayoutAttr.rowMajor(shape)) : LinearLayout.of(map());
  }

  @Parse
  static AffineMapAttr parse(AttrParser parser) {
    parser.expect("<");
    AffineMap map = AffineMap.parse(parser);
    parser.expect(">");
    return of(map);
  }

  @Print
  void print(AttrPrinter printer) {
    printer.print('<').print(map().toString()).print('>');
  }
}
