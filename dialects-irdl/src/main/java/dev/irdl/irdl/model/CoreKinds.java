package dev.irdl.irdl.model;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.CallSiteLocation;
import dev.irdl.attribute.DenseArrayAttr;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.DistinctAttr;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.FloatAttr;
import dev.irdl.attribute.FloatType;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.FusedLocation;
import dev.irdl.attribute.IndexType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.NameLocation;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.OpaqueAttr;
import dev.irdl.attribute.OpaqueType;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.attribute.UnknownLocation;
import dev.irdl.constraint.Constraint;
import dev.irdl.number.FloatFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The builtin types and attributes that core writes by hand, and that therefore no dialect lists,
 * by MLIR's names.
 */
public final class CoreKinds {
  private static final Map<String, Constraint> BY_NAME = new TreeMap<>();

  static {
    add("!integer", IntegerType.class);
    add("!function", FunctionType.class);
    add("!opaque", OpaqueType.class);
    add("!float", FloatType.class);
    add("!index", IndexType.VALUE);
    add("!none", NoneType.VALUE);
    for (FloatFormat format : FloatFormat.values()) {
      add("!" + format.keyword(), FloatType.of(format));
    }
    add("#integer", IntegerAttr.class);
    add("#float", FloatAttr.class);
    add("#string", StringAttr.class);
    add("#array", ArrayAttr.class);
    add("#dense_array", DenseArrayAttr.class);
    add("#dictionary", DictionaryAttr.class);
    add("#symbol_ref", SymbolRefAttr.class);
    add("#opaque", OpaqueAttr.class);
    add("#distinct", DistinctAttr.class);
    add("#call_site_loc", CallSiteLocation.class);
    add("#file_line_range", FileLocation.class);
    add("#fused_loc", FusedLocation.class);
    add("#name_loc", NameLocation.class);
    add("#unknown_loc", UnknownLocation.class);
    add("#unit", UnitAttr.VALUE);
    add("#type", Type.class); // MLIR wraps a type to make it an attribute; here it is one already.
  }

  private CoreKinds() {}

  private static void add(String name, Object accepted) {
    BY_NAME.put(name, Constraint.of(accepted));
  }

  /** Returns the constraint for a name after its sigil, such as {@code !integer}. */
  public static Optional<Constraint> find(String marked) {
    return Optional.ofNullable(BY_NAME.get(marked));
  }

  /** Returns the names without their sigils. */
  public static List<String> names() {
    return BY_NAME.keySet().stream().map(name -> name.substring(1)).toList();
  }

  /** Returns MLIR's name for a class, such as {@code !builtin.integer}. */
  public static Optional<String> nameOf(Class<? extends Attribute> kind) {
    return BY_NAME.entrySet().stream()
        .filter(entry -> kind != FloatType.class && entry.getValue().equals(Constraint.base(kind)))
        .map(entry -> entry.getKey().charAt(0) + "builtin." + entry.getKey().substring(1))
        .findFirst();
  }
}
