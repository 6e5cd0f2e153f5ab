package dev.irdl.importer.translate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.builtin.check.Named;
import dev.irdl.importer.cpp.Cpp;
import dev.irdl.importer.cpp.Template;
import dev.irdl.importer.dump.Def;
import dev.irdl.importer.model.CompiledClasses;
import dev.irdl.importer.model.Library;
import dev.irdl.importer.model.Rule;
import dev.irdl.importer.translate.Target.Form;
import dev.irdl.spi.attribute.AttrDefinition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a C++ class is in Java. That is a class of this import, of an earlier one in the same
 * folder, or of a compiled dialect; failing those, the name that its instances have in IR.
 */
final class Classes {
  private static final Pattern MNEMONIC = Pattern.compile("[A-Za-z][A-Za-z0-9_.]*");

  /** The dialect's types and attributes that only the table knows, with their names in IR. */
  final Map<String, String> tabled = new TreeMap<>();

  /** The C++ classes of the dialect that ODS names, and that nothing defines. */
  final Set<String> missing = new TreeSet<>();

  final List<Def> ownOps = new ArrayList<>();

  /** The class of each of those that can have one. */
  final Map<Def, ClassName> ops = new HashMap<>();

  final Enums enums;

  private final Scope scope;
  private final Map<String, Def> defs = new HashMap<>();
  private final Map<String, ClassName> own = new HashMap<>();
  private final Map<String, Optional<Target>> found = new HashMap<>();
  private final Map<Rule, Target> byRule = new HashMap<>();

  Classes(Scope scope) {
    this.scope = scope;
    this.enums = new Enums(scope);
    for (Def def : scope.dump.instancesOf("AttrOrTypeDef")) {
      if (isPrefixed(def) && defs.putIfAbsent(cppName(def), def) == null) {
        if (scope.owns(def, "dialect") && !Enums.isPlainAttribute(def)) {
          claim(cppName(def));
        }
      }
    }
    scope
        .leaves
        .classes()
        .forEach(
            (cpp, name) -> {
              if (name.startsWith(scope.prefix + ".", 1)
                  && isSpelling(name)
                  && !defs.containsKey(cpp)) {
                tabled.put(cpp, name);
                claim(cpp);
              }
            });
    Set<String> opNames = new HashSet<>();
    for (Def op : scope.dump.instancesOf("Op")) {
      if (scope.owns(op, "opDialect") && opNames.add(op.text("opName"))) {
        ownOps.add(op);
        if (OpTranslation.obstacle(op).isEmpty()) {
          String name = simple(cppName(op));
          ops.put(op, scope.claim(cppName(op), name.endsWith("Op") ? name : name + " Op"));
          own.putIfAbsent(cppName(op), ops.get(op));
        }
      }
    }
  }

  private ClassName claim(String cpp) {
    return own.computeIfAbsent(cpp, unused -> scope.claim(cpp, simple(cpp)));
  }

  static boolean isPrefixed(Def def) {
    return !def.def("dialect").text("name").equals("builtin")
        && MNEMONIC.matcher(def.text("mnemonic")).matches();
  }

  private static boolean isSpelling(String name) {
    return name.startsWith("!") || name.startsWith("#");
  }

  static String simple(String cpp) {
    return cpp.substring(cpp.lastIndexOf(':') + 1);
  }

  /** Returns the C++ class of an op, a type or an attribute. */
  static String cppName(Def def) {
    return def.is("Op")
        ? Cpp.shortName(
            def.text("cppNamespace") + "::" + def.name().substring(def.name().indexOf('_') + 1))
        : Cpp.shortName(def.def("dialect").text("cppNamespace") + "::" + def.text("cppClassName"));
  }

  static String spelling(Def def) {
    return (def.is("TypeDef") ? "!" : "#")
        + def.def("dialect").text("name")
        + "."
        + def.text("mnemonic");
  }

  List<Def> ownDefinitions() {
    return defs.values().stream()
        .filter(def -> scope.owns(def, "dialect"))
        .sorted(Comparator.comparing(Def::name))
        .toList();
  }

  /** Returns the class that this import, or else an earlier one, has for a C++ class. */
  Optional<ClassName> imported(String cpp) {
    return Optional.ofNullable(own.get(cpp)).or(() -> scope.folder.imported(cpp));
  }

  Optional<ClassName> findOp(String name) {
    for (String cpp : scope.candidates(Cpp.shortName(name))) {
      String dialect = simple(cpp.replaceFirst("(::)?\\w+$", "")).toLowerCase(Locale.ROOT);
      Optional<ClassName> op =
          imported(cpp).or(() -> compiledOp(dialect.isEmpty() ? "builtin" : dialect, simple(cpp)));
      if (op.isPresent()) {
        return op;
      }
    }
    return Optional.empty();
  }

  private Optional<ClassName> compiledOp(String dialect, String simpleName) {
    return scope
        .context
        .findDialect(dialect)
        .filter(other -> !dialect.equals(scope.prefix))
        .stream()
        .flatMap(other -> other.ops().stream())
        .flatMap(op -> CompiledClasses.of(op).stream())
        .filter(type -> type.simpleName().equals(simpleName))
        .findFirst();
  }

  Optional<Target> find(String name) {
    String cpp = Cpp.shortName(name);
    List<String> candidates =
        scope.leaves.classes().containsKey(cpp) ? List.of(cpp) : scope.candidates(cpp);
    for (String candidate : candidates) {
      Optional<Target> target = found.computeIfAbsent(candidate, this::resolve);
      if (target.isPresent()) {
        byRule.putIfAbsent(target.get().rule(), target.get());
        return target;
      }
    }
    return Optional.empty();
  }

  /** Notes a class that was not found, if it may be a type or an attribute of this dialect. */
  void noteMissing(String cpp) {
    List<String> names = scope.candidates(cpp);
    boolean mayBeOwn =
        !cpp.contains("::")
            || names.stream().skip(1).anyMatch(name -> name.startsWith(scope.namespace));
    if (mayBeOwn
        && scope.dump.instancesOf("Interface").stream()
            .map(Traits::interfaceName)
            .noneMatch(names::contains)) {
      missing.add(cpp);
    }
  }

  /** Returns the class whose instances are just what a rule accepts. */
  Optional<Target> targetOf(Rule rule) {
    return Optional.ofNullable(byRule.get(rule));
  }

  private Optional<Target> resolve(String cpp) {
    Def def = defs.get(cpp);
    if (def != null) {
      return Optional.of(defined(cpp, def));
    }
    String entry = scope.leaves.classes().get(cpp);
    if (entry != null && isSpelling(entry)) {
      String name = entry.replace("<>", "");
      Form form = tabled.containsKey(cpp) ? Form.QUALIFIED : Form.STRIPPED;
      return Optional.of(spelled(cpp, name, name.equals(entry), form, null));
    }
    if (entry != null) {
      Optional<Class<?>> library = Library.find(entry);
      ClassName type = library.map(ClassName::get).orElseGet(() -> Template.className(entry));
      return Optional.of(plain(type, library.orElse(Attribute.class)));
    }
    return imported(cpp)
        .filter(type -> !cpp.endsWith("Op"))
        .map(type -> plain(type, Attribute.class))
        .or(() -> enums.ofSpecializedAttribute(cpp));
  }

  private static Target plain(ClassName type, Class<?> kind) {
    return new Target(Form.FULL, kind, new Rule.Instance(type), type, null, null);
  }

  private Target defined(String cpp, Def def) {
    String name = spelling(def);
    if (!Enums.isPlainAttribute(def)) {
      boolean isSole =
          def.arguments("parameters").isEmpty() && !def.flag("hasCustomAssemblyFormat");
      return spelled(cpp, name, isSole, Form.STRIPPED, def);
    }
    Optional<Cases> cases =
        scope.owns(def, "dialect")
            ? Optional.of(enums.wrapped(def))
            : imported(cpp)
                .or(() -> compiled(name).flatMap(CompiledClasses::enumOf))
                .map(type -> new Cases(type, def.def("enum"), def, false));
    Form form = cases.isPresent() ? Form.STRIPPED : Form.UNKNOWN;
    return new Target(form, Attribute.class, byName(name), null, def, cases.orElse(null));
  }

  private Target spelled(String cpp, String name, boolean isSole, Form form, @Nullable Def def) {
    Class<?> kind = name.startsWith("!") ? Type.class : Attribute.class;
    Optional<ClassName> type = imported(cpp).or(() -> compiled(name).flatMap(CompiledClasses::of));
    if (type.isEmpty()) {
      return new Target(isSole ? Form.FULL : Form.UNKNOWN, kind, byName(name), null, def, null);
    }
    // Only this spelling lets the one instance be inferred.
    Rule rule =
        isSole
            ? new Rule.Parameters(type.get(), List.of(), List.of())
            : new Rule.Instance(type.get());
    return new Target(form, kind, rule, type.get(), def, null);
  }

  private Optional<AttrDefinition> compiled(String spelling) {
    String dialect = spelling.substring(1, spelling.indexOf('.'));
    String name = spelling.substring(dialect.length() + 2);
    return scope
        .context
        .findDialect(dialect)
        .flatMap(
            other -> spelling.startsWith("!") ? other.findType(name) : other.findAttribute(name));
  }

  private static Rule byName(String spelling) {
    return new Rule.Use(ClassName.get(Named.class), CodeBlock.of("$S", spelling).toString());
  }
}
