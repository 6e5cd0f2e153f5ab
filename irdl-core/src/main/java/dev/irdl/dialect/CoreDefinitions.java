package dev.irdl.dialect;

import dev.irdl.attribute.ArrayAttr;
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
import dev.irdl.attribute.Location;
import dev.irdl.attribute.NameLocation;
import dev.irdl.attribute.NoneType;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.number.FloatFormat;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.OpaqueAttr;
import dev.irdl.spi.attribute.OpaqueType;
import java.util.ArrayList;
import java.util.List;

/** The definitions that core adds to the builtin dialect's generated ones. */
final class CoreDefinitions {
  static final List<AttrDefinition> ALL = list();

  private CoreDefinitions() {}

  private static List<AttrDefinition> list() {
    List<AttrDefinition> all =
        new ArrayList<>(
            List.of(
                ArrayAttr.DEFINITION,
                CallSiteLocation.DEFINITION,
                DenseArrayAttr.DEFINITION,
                DictionaryAttr.DEFINITION,
                DistinctAttr.DEFINITION,
                FileLocation.DEFINITION,
                FloatAttr.DEFINITION,
                FunctionType.DEFINITION,
                FusedLocation.DEFINITION,
                IndexType.VALUE.getDefinition(),
                IntegerAttr.DEFINITION,
                IntegerType.DEFINITION,
                Location.unknown().getDefinition(),
                NameLocation.DEFINITION,
                NoneType.VALUE.getDefinition(),
                OpaqueAttr.DEFINITION,
                OpaqueType.DEFINITION,
                StringAttr.DEFINITION,
                SymbolRefAttr.DEFINITION,
                UnitAttr.VALUE.getDefinition()));
    for (FloatFormat format : FloatFormat.values()) {
      all.add(FloatType.of(format).getDefinition());
    }
    return List.copyOf(all);
  }
}
