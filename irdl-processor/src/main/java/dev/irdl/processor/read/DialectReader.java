package dev.irdl.processor.read;

import static java.util.stream.Collectors.joining;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.DialectDef;
import dev.irdl.annotation.EnumDef;
import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.processor.model.AttrModel;
import dev.irdl.processor.model.DialectModel;
import dev.irdl.processor.model.DialectName;
import dev.irdl.processor.model.EnumModel;
import dev.irdl.processor.model.FactoryModel;
import dev.irdl.processor.model.Names;
import dev.irdl.processor.model.OpModel;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Reads a package as a dialect. It goes through the package rather than the files being compiled,
 * so that a partial recompile still sees every definition.
 */
public final class DialectReader {
  private final Env env;
  private final List<TypeElement> classes = new ArrayList<>();
  private final Map<String, Element> taken = new HashMap<>();

  /** Prepares to read a package, noting mistakes in a list. */
  public DialectReader(ProcessingEnvironment processing, PackageElement home, Mistakes mistakes) {
    this.env = new Env(processing.getElementUtils(), processing.getTypeUtils(), home, mistakes);
    addClassesIn(home);
    classes.sort(Comparator.comparing(type -> type.getQualifiedName().toString()));
  }

  private void addClassesIn(Element holder) {
    for (TypeElement type : ElementFilter.typesIn(holder.getEnclosedElements())) {
      // Some compilers list nested classes under their package too.
      if (!classes.contains(type)) {
        classes.add(type);
        addClassesIn(type);
      }
    }
  }

  private List<TypeElement> marked(Class<? extends Annotation> kind) {
    return classes.stream().filter(type -> Mirror.has(type, kind)).toList();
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
    List<Element> needing = new ArrayList<>(marked(OpDef.class));
    needing.addAll(marked(AttrDef.class));
    enums.stream()
        .filter(each -> !each.name().isEmpty())
        .forEach(each -> needing.add(each.element()));
    List<Mirror> factories = Hierarchy.annotatedMethods(classes, Factory.class);
    factories.forEach(factory -> needing.add(factory.owner()));
    if (needing.isEmpty() && !Mirror.has(env.home(), DialectDef.class)) {
      return Optional.empty();
    }
    return env.mistakes()
        .attempt(
            () -> new References(env).dialectOf(needing.isEmpty() ? env.home() : needing.get(0)))
        .map(name -> read(name, enums, factories));
  }

  private DialectModel read(DialectName name, List<EnumModel> enums, List<Mirror> factories) {
    List<OpModel> ops = new ArrayList<>();
    List<TypeElement> broken = new ArrayList<>();
    for (TypeElement type : marked(OpDef.class)) {
      env.mistakes()
          .attempt(
              () ->
                  OpReader.read(env, type)
                      .map(
                          op ->
                              claim(
                                  op,
                                  type,
                                  "the name '" + op.name() + "'",
                                  "the factory " + Names.camelCase(op.name()) + "()")))
          .flatMap(op -> op)
          .ifPresentOrElse(ops::add, () -> broken.add(type));
    }
    List<AttrModel> attrs = new ArrayList<>();
    for (TypeElement type : marked(AttrDef.class)) {
      env.mistakes()
          .attempt(
              () ->
                  AttrReader.read(env, type)
                      .map(attr -> claim(attr, type, "the name '" + attr.markedName() + "'")))
          .flatMap(attr -> attr)
          .ifPresent(attrs::add);
    }
    enums.stream()
        .filter(each -> !each.name().isEmpty())
        .forEach(
            each ->
                env.mistakes()
                    .attempt(() -> claim(each, each.element(), "the name '#" + each.name() + "'")));
    ops.sort(Comparator.comparing(OpModel::name));
    attrs.sort(Comparator.comparing(AttrModel::name));
    List<FactoryModel> forwarded =
        factories.stream()
            .flatMap(factory -> env.mistakes().attempt(() -> factory(factory)).stream())
            .toList();
    return new DialectModel(
        env.home(), name, env.doc(env.home()), ops, attrs, enums, forwarded, broken);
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

  private FactoryModel factory(Mirror factory) {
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
        new FactoryModel(method, name, env.doc(method)),
        method,
        "the factory " + name + "(" + parameters + ")");
  }
}
