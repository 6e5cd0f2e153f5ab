package dev.irdl.processor.model;

import java.util.List;
import java.util.SortedMap;
import javax.lang.model.element.PackageElement;

/**
 * A dialect. Its lists are sorted by name, so that generated code does not depend on the compiler.
 *
 * @param element its package
 * @param name its prefix and facade
 * @param doc its Javadoc
 * @param ops its ops
 * @param attrs its types and attributes
 * @param enums its enums
 * @param factories the hand-written methods of its facade
 * @param aliases the Javadoc of each constraint that it defines, by name
 * @param broken the definitions that have mistakes, for which only stubs are written
 */
public record DialectModel(
    PackageElement element,
    DialectName name,
    String doc,
    List<OpModel> ops,
    List<AttrModel> attrs,
    List<EnumModel> enums,
    List<FactoryModel> factories,
    SortedMap<String, String> aliases,
    List<BrokenDefinition> broken) {}
