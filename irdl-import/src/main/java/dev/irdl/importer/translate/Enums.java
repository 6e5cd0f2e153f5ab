package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.IntegerType;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.check.OneOf;
import dev.irdl.check.OfType;
import dev.irdl.importer.Gap;
import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.model.Doc;
import dev.irdl.importer.model.Enumeration;
import dev.irdl.importer.model.Rule;
import dev.irdl.importer.model.Setting;
import dev.irdl.importer.write.EnumWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the enums of a dialect. A Java enum has one way to be stored, so an {@code EnumInfo} that
 * is stored in several gets one for each.
 */
final class Enums {
  private final Scope scope;
  private final Map<String, Def> infos = new TreeMap<>();
  private final Map<Object, Cases> written = new HashMap<>();

  Enums(Scope scope) {
    this.scope = scope;
    for (String kind : List.of("EnumInfo", "EnumAttrInfo")) {
      scope
          .dump
          .instancesOf(kind)
          .forEach(info -> infos.putIfAbsent(cppName(info, "className"), info));
    }
  }

  private static String cppName(Def info, String field) {
    return Cpp.shortName(info.text("cppNamespace") + "::" + info.text(field));
  }

  /**
   * Returns whether a definition is an enum's attribute with a format that {@code EnumDef} takes.
   */
  static boolean isPlainAttribute(Def def) {
    String format = def.text("assemblyFormat");
    return def.is("EnumAttr")
        && format.contains("$value")
        && !format.contains("custom<")
        && !def.def("enum").defs("enumerants").isEmpty();
  }

  Optional<Def> find(String cppType) {
    // An enum often has a namespace of its own, from which the dialect takes its name.
    Stream<String> nested =
        infos.keySet().stream()
            .filter(cpp -> cpp.startsWith(scope.namespace) && cpp.endsWith("::" + cppType));
    return Stream.concat(scope.candidates(cppType).stream().filter(infos::containsKey), nested)
        .findFirst()
        .map(infos::get);
  }

  /** Returns what an enum's own subclass of {@code IntegerAttr} is. */
  Optional<Target> ofSpecializedAttribute(String cpp) {
    return infos.values().stream()
        .filter(info -> info.flag("genSpecializedAttr") && !info.has("separator"))
        .filter(info -> cppName(info, "specializedAttrClassName").equals(cpp))
        .findFirst()
        .map(
            info -> {
              String values =
                  info.defs("enumerants").stream()
                      .map(each -> Long.toString(each.number("value")))
                      .collect(Collectors.joining(", ", "{", "}"));
              Type type = IntegerType.of((int) info.number("bitwidth"));
              Rule rule =
                  Rule.all(
                      List.of(
                          Rule.instance(IntegerAttr.class),
                          new Rule.Within(ClassName.get(OfType.class), new Rule.Equal(type)),
                          new Rule.Use(ClassName.get(OneOf.class), values)));
              return new Target(Target.Form.FULL, IntegerAttr.class, rule, null, null, null);
            });
  }

  Cases wrapped(Def attribute) {
    return written.computeIfAbsent(
        attribute,
        unused -> {
          Def info = attribute.def("enum");
          boolean isFirst = written.values().stream().noneMatch(other -> other.info().equals(info));
          String name = isFirst ? info.text("className") : attribute.text("cppClassName");
          return write(
              new Cases(scope.claim(Classes.cppName(attribute), name), info, attribute, false));
        });
  }

  /** Returns the enum for a member that an op stores as an integer. */
  Cases bare(Def info) {
    return bare(info, info.has("separator"));
  }

  private Cases bare(Def info, boolean isQuoted) {
    return written.computeIfAbsent(
        List.of(info, isQuoted),
        unused -> {
          boolean isFirst = written.values().stream().noneMatch(other -> other.info().equals(info));
          ClassName name =
              scope.home.claim(info.text("className") + (isFirst ? "" : " number"), "Kind");
          return write(new Cases(name, info, null, isQuoted));
        });
  }

  /** Returns the enum for a parameter or a native property, which is never in its attribute. */
  Cases unwrapped(Def info, boolean isQuoted) {
    return written.values().stream()
        .filter(other -> other.info().equals(info) && other.isQuoted() == isQuoted)
        .min(Comparator.comparing(Cases::type))
        .orElseGet(() -> bare(info, isQuoted));
  }

  /** Writes the dialect's enums that nothing has used. */
  void writeRest() {
    infos.forEach(
        (cpp, info) -> {
          if (!scope.namespace.isEmpty()
              && cpp.startsWith(scope.namespace)
              && !info.defs("enumerants").isEmpty()
              && written.values().stream().noneMatch(other -> other.info().equals(info))) {
            bare(info);
          }
        });
  }

  private Cases write(Cases cases) {
    Def wrapper = cases.wrapper();
    Notes notes =
        scope.notesOn(
            wrapper != null
                ? Classes.spelling(wrapper)
                : scope.prefix + "::" + cases.type().simpleName());
    Map<Def, String> names = cases.constants();
    List<Enumeration.Constant> constants = new ArrayList<>();
    int place = 0;
    for (Def each : cases.info().defs("enumerants")) {
      long value = each.number("value");
      String name = names.get(each);
      if (name == null) {
        if (!cases.isFlags() || value != 0) {
          notes.add(
              Gap.Kind.DEFINITION,
              "the case '"
                  + Cases.keyword(each)
                  + "' is left out, as it repeats another or has bits of no flag");
        }
      } else if (cases.isGroup(each)) {
        List<String> flags =
            names.keySet().stream()
                .filter(flag -> !cases.isGroup(flag) && (flag.number("value") & value) != 0)
                .map(names::get)
                .toList();
        constants.add(new Enumeration.Constant(name, Cases.keyword(each), null, flags));
        if (!cases.info().flag("printBitEnumPrimaryGroups")) {
          notes.add(
              Gap.Kind.SPELLING, "'" + Cases.keyword(each) + "' is printed in place of its flags");
        }
      } else {
        long implied = cases.isFlags() ? 1L << place : place;
        place++;
        constants.add(
            new Enumeration.Constant(
                name, Cases.keyword(each), value == implied ? null : value, List.of()));
        if (each.block("str").isEmpty()) {
          notes.add(
              Gap.Kind.SPELLING, "the case with an empty keyword is '" + Cases.keyword(each) + "'");
        }
      }
    }
    Doc doc = notes.doc(cases.info(), "The cases of " + cases.type().simpleName() + ".");
    EnumWriter.write(scope.home, new Enumeration(cases.type(), doc, settings(cases), constants));
    return cases;
  }

  private static List<Setting> settings(Cases cases) {
    List<Setting> settings = new ArrayList<>();
    Def wrapper = cases.wrapper();
    if (wrapper != null) {
      settings.add(Setting.of("name", "$S", wrapper.text("mnemonic")));
      String format = Formats.oneLine(wrapper.text("assemblyFormat"));
      if (!format.equals("`<` $value `>`")) {
        settings.add(Setting.of("format", "$S", format));
      }
    }
    if (cases.width() != 64) {
      settings.add(Setting.of("width", "$L", cases.width()));
    }
    if (cases.isFlags()) {
      settings.add(Setting.of("flags", "true"));
      settings.add(Setting.of("separator", "$S", cases.info().block("separator")));
      if (!cases.none().equals("none")) {
        settings.add(Setting.of("none", "$S", cases.none()));
      }
    }
    if (cases.isQuoted()) {
      settings.add(Setting.of("quoted", "true"));
    }
    return settings;
  }
}
