package dev.irdl.importer.translate;

import dev.irdl.importer.Gap;
import dev.irdl.importer.dump.Def;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Names what C++ adds to the class of a definition, or of a dialect, for programs to call. */
final class CppApi {
  private CppApi() {}

  /** Notes all of it in one gap, given the interfaces whose methods Java lacks. */
  static void note(Def def, Collection<String> interfaces, Notes notes) {
    List<String> lacking = new ArrayList<>();
    int builders = def.defs("builders").size();
    if (builders > 0) {
      lacking.add(builders == 1 ? "1 builder" : builders + " builders");
    }
    Stream.of("extraClassDeclaration", "extraClassDefinition")
        .filter(field -> !def.text(field).isEmpty())
        .forEach(field -> lacking.add("its " + field));
    def.fieldsOf("DerivedAttr")
        .forEach(name -> lacking.add("the derived attribute '" + name + "'"));
    def.arguments("discardableAttrs")
        .forEach(each -> lacking.add("the accessors of '" + each.name() + "'"));
    if (!interfaces.isEmpty()) {
      lacking.add("the methods of " + String.join(", ", interfaces.stream().distinct().toList()));
    }
    if (!lacking.isEmpty()) {
      notes.add(Gap.Kind.API, "only C++ has " + String.join("; ", lacking));
    }
  }
}
