package dev.irdl.processor.read;

import static java.util.Objects.requireNonNull;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;
import dev.irdl.processor.model.EnumModel;
import dev.irdl.spi.format.AttrFormat;
import dev.irdl.spi.format.CustomDirective;
import dev.irdl.spi.format.FormatException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads an enum, with or without an {@code @EnumDef}. */
final class EnumReader {
  private EnumReader() {}

  static EnumModel read(Env env, TypeElement type) {
    AnnotationUse definition = AnnotationUse.find(type, EnumDef.class).orElse(null);
    if (type.getKind() != ElementKind.ENUM) {
      throw new Mistake(type, "@EnumDef belongs on an enum");
    }
    env.requireAccessible(type, type, false);
    String name = definition == null ? "" : definition.string("name");
    int width = definition == null ? 64 : (int) definition.number("width");
    EnumModel.Flags flags = null;
    if (definition != null) {
      if (!name.isEmpty()) {
        AttrReader.requireName(definition, "name");
      }
      if (width < 1 || width > 64) {
        throw definition.mistake("width", "the width must be from 1 to 64");
      }
      if (!definition.string("separator").matches(" *[,|] *")) {
        throw definition.mistake(
            "separator", "the separator must be a comma or a bar, with any spaces around it");
      }
      for (String keyword : List.of("none", "all")) {
        if (keyword.equals("none") || !definition.string(keyword).isEmpty()) {
          AttrReader.requireName(definition, keyword);
        }
      }
      flags =
          definition.flag("flags")
              ? new EnumModel.Flags(
                  definition.string("separator"),
                  definition.string("none"),
                  definition.string("all"),
                  groups(env, type))
              : null;
    }
    List<EnumModel.Constant> cases = new ArrayList<>();
    for (Element constant : type.getEnclosedElements()) {
      if (constant.getKind() == ElementKind.ENUM_CONSTANT) {
        cases.add(constant(env, constant, cases, flags, width, definition != null));
      }
    }
    EnumModel model =
        new EnumModel(
            type,
            name,
            definition == null ? "" : definition.string("format"),
            env.doc(type),
            width,
            definition != null && definition.flag("quoted"),
            flags,
            cases);
    checkGroups(model);
    if (definition != null && !model.format().isEmpty()) {
      checkFormat(model, definition);
    }
    return model;
  }

  /** Returns the fields that have a {@code @Case} and are no constants of the enum, by name. */
  private static List<VariableElement> groupFields(TypeElement type) {
    return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
        .filter(
            field -> field.getKind() == ElementKind.FIELD && AnnotationUse.has(field, Case.class))
        .sorted(Comparator.comparing(field -> field.getSimpleName().toString()))
        .toList();
  }

  private static List<EnumModel.Group> groups(Env env, TypeElement type) {
    List<EnumModel.Group> groups = new ArrayList<>();
    for (VariableElement field : groupFields(type)) {
      AnnotationUse stated = AnnotationUse.find(field, Case.class).orElseThrow();
      TypeMirror flag = Env.argumentOf(field.asType(), Set.class);
      if (flag == null
          || !type.equals(Env.classOf(flag))
          || !field.getModifiers().containsAll(List.of(Modifier.STATIC, Modifier.FINAL))) {
        throw new Mistake(
            field, "declare a group of flags as 'static final Set<" + type.getSimpleName() + ">'");
      }
      if (stated.stated("value") != null) {
        throw stated.mistake("value", "a group's number is that of its flags; remove this");
      }
      if (env.isHome(field)) {
        env.requireAccessible(field, field, false);
      }
      groups.add(
          new EnumModel.Group(
              field.getSimpleName().toString(), keyword(field, stated), env.doc(field)));
    }
    return groups;
  }

  private static String keyword(Element field, @Nullable AnnotationUse stated) {
    if (stated != null && !stated.string("name").isEmpty()) {
      return stated.string("name");
    }
    String name = field.getSimpleName().toString();
    return AnnotationUse.find(requireNonNull(field.getEnclosingElement()), EnumDef.class)
            .filter(definition -> definition.flag("verbatim"))
            .isPresent()
        ? name
        : name.toLowerCase(Locale.ROOT);
  }

  private static void checkGroups(EnumModel model) {
    EnumModel.Flags flags = model.flags();
    Set<String> taken = new HashSet<>();
    model.cases().forEach(each -> taken.add(each.keyword()));
    for (VariableElement field : groupFields(model.element())) {
      if (flags == null) {
        throw new Mistake(
            field,
            "only flags have groups; put @EnumDef(flags = true) on the enum, or remove this @Case");
      }
      String keyword = keyword(field, AnnotationUse.find(field, Case.class).orElseThrow());
      if (!taken.add(keyword) || keyword.equals(flags.none()) || keyword.equals(flags.all())) {
        throw new Mistake(
            field, "the keyword '" + keyword + "' is taken; change it with @Case(name = ...)");
      }
    }
  }

  private static void checkFormat(EnumModel model, AnnotationUse definition) {
    if (model.name().isEmpty()) {
      throw definition.mistake(
          "format", "only an attribute has a format; give the enum a name, or remove this");
    }
    try {
      List<CustomDirective.Use> uses =
          AttrFormat.check(model.format(), new EnumStandIn(model).signature(), false);
      if (!uses.isEmpty()) {
        throw new FormatException(
            uses.get(0).offset(),
            "an enum's format has no custom directives; define an @AttrDef that holds the enum");
      }
    } catch (FormatException e) {
      throw definition.mistake("format", e.render(model.format()));
    }
  }

  private static EnumModel.Constant constant(
      Env env,
      Element constant,
      List<EnumModel.Constant> earlier,
      EnumModel.@Nullable Flags flags,
      int width,
      boolean isDefined) {
    AnnotationUse stated = AnnotationUse.find(constant, Case.class).orElse(null);
    if (stated != null && !isDefined) {
      throw stated.mistake("@Case has no effect unless the enum has @EnumDef; add that");
    }
    String javaName = constant.getSimpleName().toString();
    String keyword = keyword(constant, stated);
    boolean numbered = stated != null && stated.number("value") != Long.MIN_VALUE;
    long number =
        numbered && stated != null
            ? stated.number("value")
            : flags != null ? 1L << earlier.size() : earlier.size();
    EnumModel.Constant read =
        new EnumModel.Constant(javaName, keyword, number, numbered, env.doc(constant));
    if (!env.isInSource(constant)) {
      return read; // It was checked when it was compiled, and its place among the others was known.
    }
    if (flags != null
        && (Long.bitCount(number) != 1
            || keyword.equals(flags.none())
            || keyword.equals(flags.all()))) {
      throw new Mistake(
          constant,
          "a flag is one bit, and is not named like the empty or the full set; those need no constant, and several bits are a static Set with @Case");
    }
    if (width < 64 && (number >= 1L << width || number < -(1L << (width - 1)))) {
      throw new Mistake(
          constant, "the number " + number + " does not fit in " + width + " bits; widen the enum");
    }
    for (EnumModel.Constant other : earlier) {
      if (other.number() == number || other.keyword().equals(keyword)) {
        throw new Mistake(
            constant,
            "this has the same keyword or number as "
                + other.javaName()
                + "; change one with @Case");
      }
    }
    return read;
  }
}
