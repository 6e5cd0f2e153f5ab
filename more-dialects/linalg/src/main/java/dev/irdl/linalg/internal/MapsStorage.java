package dev.irdl.linalg.internal;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.check.Each;
import dev.irdl.constraint.Constraint;
import dev.irdl.storage.Storage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Stores affine maps as an array of attributes. */
public final class MapsStorage implements Storage<List<AffineMap>> {
  /** Creates the storage. */
  public MapsStorage() {}

  /** Returns the attribute for some maps. */
  public static ArrayAttr attributeOf(List<AffineMap> maps) {
    List<Attribute> elements = new ArrayList<>(maps.size());
    maps.forEach(map -> elements.add(AffineMapAttr.of(map)));
    return ArrayAttr.of(elements);
  }

  @Override
  public Constraint constraint() {
    return Constraint.allOf(ArrayAttr.class, new Each.Matcher(Constraint.of(AffineMapAttr.class)));
  }

  @Override
  public Attribute encode(List<AffineMap> maps) {
    return attributeOf(maps);
  }

  @Override
  public List<AffineMap> decode(Attribute attribute) {
    List<Attribute> elements = ((ArrayAttr) attribute).elements();
    AffineMap[] maps = new AffineMap[elements.size()];
    Arrays.setAll(maps, i -> ((AffineMapAttr) elements.get(i)).map());
    return List.of(maps);
  }
}
