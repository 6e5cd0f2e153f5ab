package dev.irdl.processor.read;

import dev.irdl.spi.attribute.AttrDefinition;
import java.util.List;

/** Takes the place of a type's or an attribute's definition, which exists only at run time. */
record StandInDefinition(String name, boolean isType, List<String> parameterNames)
    implements AttrDefinition {
  static final AttrDefinition ANY = new StandInDefinition("", false, List.of());
}
