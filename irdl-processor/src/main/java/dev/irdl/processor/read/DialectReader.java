package dev.irdl.processor.read;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.DialectDef;
import dev.irdl.annotation.EnumDef;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.GeneratedCode;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.annotation.Var;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import dev.irdl.processor.model.AttrModel;
import dev.irdl.processor.model.BrokenDefinition;
import dev.irdl.processor.model.DialectModel;
import dev.irdl.processor.model.DialectName;
import dev.irdl.processor.model.EnumModel;
import dev.irdl.processor.model.FactoryModel;
import dev.irdl.processor.model.Names;
import dev.irdl.processor.model.OpModel;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.StandardLocation;

/**
 * Reads a package as a dialect. It goes through the package rather than the files being compiled,
 * so that a partial recompile still sees every definition.
 */
public final class DialectReader {
  private final Env env;
  private final List<TypeElement> classes;
  private final ClassNames classNames;
  private final OutputFolder output;
  private final Map<String, Element> taken = new HashMap<>();

  /**
   * Prepares to read a package.
   *
   * @param sources the names of the top-level classes and the packages that are being compiled
   * @param isLastRound whether a class that does not exist can no longer be generated
   */
  public DialectReader(
      ProcessingEnvironment processing,
      PackageElement home,
      Set<String> sources,
      boolean isLastRound) {
    this.env =
        new Env(
            processing.getElementUtils(),
            processing.getTypeUtils(),
            home,
            new Mistakes(isLastRound),
            sources,
            new DocComments(processing, home),
            new TreeSet<>(),
            new HashMap<>());
    Map<String, TypeElement> byName = new TreeMap<>();
    DialectPackages.of(env.elements(), home).forEach(part -> addClassesIn(part, byName));
    this.classes = List.copyOf(byName.values());
    this.classNames = new ClassNames(classes);
    this.output =
        new OutputFolder(
            processing.getFiler(),
            OutputFolder.moduleOf(env.elements(), home),
            StandardLocation.CLASS_OUTPUT);
  }

  /** Reports the mistakes that reading has met, and returns whether there were none. */
  public boolean report(Messager messager) {
    env.mistakes().reportTo(messager, env::isInSource);
    return env.mistakes().count() == 0;
  }

  /** Returns whether all definitions are being compiled, so that their Javadoc can be read. */
  public boolean seesAllSources() {
    return definitions().allMatch(env::isInSource);
  }

  private Stream<TypeElement> definitions() {
    return Stream.of(OpDef.class, AttrDef.class, EnumDef.class)
        .flatMap(kind -> marked(kind).stream());
  }

  /** Keeps the Javadoc that has been read, for a later compilation that sees only class files. */
  public void saveJavadoc() throws IOException {
    env.docs().save();
  }

  /** Returns what {@link ParameterNames} must record for this package. */
  public List<String> parameterNames() {
    return ParameterNames.entries(env, classes);
  }

  private void addClassesIn(Element holder, Map<String, TypeElement> byName) {
    for (TypeElement type : ElementFilter.typesIn(holder.getEnclosedElements())) {
      // Some compilers list nested classes under their package too.
      if (!AnnotationUse.has(type, GeneratedCode.class)
          && byName.put(type.getQualifiedName().toString(), type) == null) {
        addClassesIn(type, byName);
      }
    }
  }

  private List<TypeElement> marked(Class<? extends Annotation> kind) {
    return classes.stream().filter(type -> AnnotationUse.has(type, kind)).toList();
  }

  private List<TypeElement> aliases() {
    return classes.stream()
        .filter(
            type ->
                type.getKind() == ElementKind.ANNOTATION_TYPE
                    && ConstraintAliases.isConstraint(type))
        .toList();
  }

  /** Returns the package's enums, which need no dialect unless they are attributes. */
  public List<EnumModel> enums() {
    return marked(EnumDef.class).stream()
        .flatMap(type -> env.mistakes().attempt(() -> EnumReader.read(env, type)).stream())
        .toList();
  }

  /**
   * Returns the dialect without its faulty definitions, or nothing if the package is none.
   *
   * @throws UnresolvedType if it must be read again in a later round
   */
  public Optional<DialectModel> read(List<EnumModel> enums) {
    aliases().forEach(alias -> env.mistakes().check(() -> ConstraintAliases.check(alias)));
    for (EnumModel each : enums) {
      env.mistakes()
          .check(() -> classNames.claim(each.element(), Names.enumStorage(each.element())));
    }
    if (!parameterNames().isEmpty()) {
      ClassName record =
          ClassName.get(env.home().getQualifiedName().toString(), ParameterNames.RECORD);
      env.mistakes().check(() -> classNames.claim(env.home(), record));
    }
    List<Element> needing = new ArrayList<>(marked(OpDef.class));
    needing.addAll(marked(AttrDef.class));
    enums.stream()
        .filter(each -> !each.name().isEmpty())
        .forEach(each -> needing.add(each.element()));
    List<AnnotationUse> factories = Hierarchy.annotatedMethods(classes, Factory.class);
    factories.forEach(factory -> needing.add(factory.owner()));
    if (needing.isEmpty() && !AnnotationUse.has(env.home(), DialectDef.class)) {
      return Optional.empty();
    }
    return env.mistakes()
        .attempt(
            () ->
                new DefinitionReferences(env)
                    .dialectOf(needing.isEmpty() ? env.home() : needing.get(0)))
        .map(name -> read(name, enums, factories));
  }

  private DialectModel read(
      DialectName name, List<EnumModel> enums, List<AnnotationUse> factories) {
    env.mistakes().check(this::requireOneDeclaration);
    env.mistakes().check(() -> classNames.claim(env.home(), name.facade(), name.provider()));
    classes.forEach(type -> env.mistakes().check(() -> requireMarkedIfOp(type)));
    List<BrokenDefinition> broken = new ArrayList<>();
    List<OpModel> ops =
        definitions(OpDef.class, broken, type -> OpReader.read(env, type).map(this::claim));
    List<AttrModel> attrs =
        definitions(AttrDef.class, broken, type -> AttrReader.read(env, type).map(this::claim));
    for (EnumModel each : enums) {
      if (!each.name().isEmpty()) {
        env.mistakes()
            .attempt(() -> claim(each, each.element(), "the name '#" + each.name() + "'"));
      }
    }
    ops.sort(Comparator.comparing(OpModel::name));
    attrs.sort(Comparator.comparing(AttrModel::name));
    List<FactoryModel> forwarded =
        factories.stream()
            .flatMap(factory -> env.mistakes().attempt(() -> factory(factory)).stream())
            .toList();
    SortedMap<String, String> aliases = new TreeMap<>();
    for (TypeElement type : aliases()) {
      if (!AnnotationUse.has(type, Var.class) && !env.doc(type).isEmpty()) {
        aliases.putIfAbsent(type.getSimpleName().toString(), env.doc(type));
      }
    }
    return new DialectModel(
        env.home(),
        name,
        env.doc(env.home()),
        ops,
        attrs,
        enums,
        forwarded,
        aliases,
        broken,
        env.mistakes().attempt(this::settings).orElse(DialectModel.Settings.NONE));
  }

  /** Reads the rest of {@code @DialectDef}, once the definitions have noted what they refer to. */
  private DialectModel.Settings settings() {
    AnnotationUse dialect = AnnotationUse.find(env.home(), DialectDef.class).orElseThrow();
    DialectPackages.check(env.elements(), env.home(), dialect);
    for (TypeElement other : dialect.classes("dependsOn")) {
      if (!AnnotationUse.has(env.elements().getPackageOf(other), DialectDef.class)) {
        throw dialect.mistake(
            "dependsOn",
            other.getSimpleName() + " belongs to no dialect; name a facade, such as Arith.class");
      }
      new DefinitionReferences(env).dialectOf(other);
    }
    return new DialectModel.Settings(
        dialect.classes("hooks").stream()
            .map(hook -> env.instantiate(hook, dialect, "hooks"))
            .toList(),
        List.copyOf(env.dependencies()),
        dialect.flag("allowsUndefined"));
  }

  /**
   * Refuses a {@code @DialectDef}, as among tests, on a package that is a dialect of another output
   * folder or of a jar. It would take the place of that one, and change its ops.
   */
  private void requireOneDeclaration() {
    Predicate<TypeElement> isForeign =
        type ->
            !env.isInSource(type)
                && !output.holdsClass(env.elements().getBinaryName(type).toString());
    if (env.isInSource(env.home())
        && definitions().anyMatch(isForeign)
        && ElementFilter.typesIn(env.home().getEnclosedElements()).stream()
            .filter(
                type ->
                    AnnotationUse.has(type, GeneratedCode.class) && env.isA(type, Dialect.class))
            .anyMatch(isForeign)) {
      throw AnnotationUse.find(env.home(), DialectDef.class)
          .orElseThrow()
          .mistake(
              "package "
                  + env.home().getQualifiedName()
                  + " is already a dialect on the class path, whose ops this would change; move this dialect to a package of its own");
    }
  }

  /** Without this, a forgotten annotation shows only as a factory that the facade lacks. */
  private void requireMarkedIfOp(TypeElement type) {
    if (!AnnotationUse.has(type, OpDef.class)
        && !AnnotationUse.has(type, OpBase.class)
        && Stream.of(Operand.class, Result.class, Property.class)
            .anyMatch(role -> !Hierarchy.annotatedMethods(List.of(type), role).isEmpty())
        && env.isA(type, Operation.class)
        && classes.stream().noneMatch(other -> type.equals(Env.classOf(other.getSuperclass())))) {
      throw new Mistake(
          type, "this has members but is no op; mark it @OpDef, or @OpBase if ops extend it");
    }
  }

  private <T> List<T> definitions(
      Class<? extends Annotation> kind,
      List<BrokenDefinition> broken,
      Function<TypeElement, Optional<T>> reader) {
    List<T> models = new ArrayList<>();
    for (TypeElement type : marked(kind)) {
      env.mistakes().startReading(type);
      env.mistakes()
          .attempt(() -> reader.apply(type))
          .flatMap(model -> model)
          .ifPresentOrElse(
              models::add,
              () -> broken.add(BrokenDefinitionReader.read(env, type, kind == OpDef.class)));
    }
    return models;
  }

  private OpModel claim(OpModel op) {
    claim(
        op,
        op.element(),
        "the name '" + op.name() + "'",
        "the factory " + Names.camelCase(op.factory()) + "()");
    classNames.claim(op.element(), Names.implementation(op.element()), op.builder());
    return op;
  }

  private AttrModel claim(AttrModel attr) {
    claim(
        attr,
        attr.element(),
        "the name '" + attr.markedName() + "'",
        "the attribute factory " + Names.attrFactory(attr.element()) + "()");
    classNames.claim(attr.element(), Names.implementation(attr.element()));
    if (attr.meritsBuilder()) {
      classNames.claim(attr.element(), Names.builder(attr.element()));
    }
    return attr;
  }

  private <T> T claim(T model, Element owner, String... names) {
    for (String name : names) {
      Element other = taken.putIfAbsent(name, owner);
      if (other != null) {
        throw new Mistake(
            owner, name + " belongs to " + other.getSimpleName() + " already; rename one of them");
      }
    }
    return model;
  }

  private FactoryModel factory(AnnotationUse factory) {
    ExecutableElement method = (ExecutableElement) factory.owner();
    if (!method.getModifiers().contains(Modifier.STATIC)) {
      throw new Mistake(method, "a @Factory method must be static");
    }
    env.requireAccessible(method, method, false);
    String name =
        factory.string("value").isEmpty()
            ? method.getSimpleName().toString()
            : factory.string("value");
    if (!SourceVersion.isIdentifier(name) || !Names.method(name, "Op").equals(name)) {
      throw factory.mistake(
          "value", "'" + name + "' cannot name a method of the facade; choose another name");
    }
    String parameters =
        method.getParameters().stream()
            .map(parameter -> env.types().erasure(parameter.asType()).toString())
            .collect(joining(", "));
    return claim(
        new FactoryModel(
            method,
            name,
            ParameterNames.of(env, method)
                .orElseGet(() -> method.getParameters().stream().map(Object::toString).toList()),
            env.doc(method),
            factory.flag("exclusive")),
        method,
        "the factory " + name + "(" + parameters + ")");
  }
}
