package dev.irdl.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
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
 * @param settings what holds for the whole dialect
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
    List<BrokenDefinition> broken,
    Settings settings) {
  /** Returns whether a builder is written. It would bypass a hand-written factory. */
  public boolean hasBuilder(AttrModel attr) {
    String factory = Names.attrFactory(attr.element());
    return attr.meritsBuilder()
        && factories.stream().noneMatch(each -> each.name().equals(factory));
  }

  /**
   * What holds for the whole dialect.
   *
   * @param hooks the expression that makes each hook
   * @param dependencies the facades of the dialects that a context needs beside this one
   * @param allowsUndefined whether what it does not define is read as unregistered
   */
  public record Settings(
      List<CodeBlock> hooks, List<ClassName> dependencies, boolean allowsUndefined) {
    /** Those of a dialect that states nothing. */
    public static final Settings NONE = new Settings(List.of(), List.of(), false);
  }
}
