package dev.irdl.processor.read;

import dev.irdl.annotation.Case;
import dev.irdl.annotation.EnumDef;
import dev.irdl.processor.model.EnumModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads an enum, with or without an {@code @EnumDef}. */
final class EnumReader {
  private EnumReader() {}

  static EnumModel read(Env env, TypeElement type) {
    Mirror definition = Mirror.find(type, EnumDef.class).orElse(null);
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
                  definition.string("all"))
              : null;
    }
    List<EnumModel.Constant> cases = new ArrayList<>();
    for (Element constant : type.getEnclosedElements()) {
      if (constant.getKind() == ElementKind.ENUM_CONSTANT) {
        cases.add(constant(env, constant, cases, flags, width, definition != null));
      }
    }
    return new EnumModel(type, name, env.doc(type), width, flags, cases);
  }

  private static EnumModel.Constant constant(
      Env env,
      Element constant,
      List<EnumModel.Constant> earlier,
      EnumModel.@Nullable Flags flags,
      int width,
      boolean isDefined) {
    Mirror stated = Mirror.find(constant, Case.class).orElse(null);
    if (stated != null && !isDefined) {
      throw stated.mistake("@Case has no effect unless the enum has @EnumDef; add that");
    }
    String javaName = constant.getSimpleName().toString();
    String keyword =
        stated == null || stated.string("name").isEmpty()
            ? javaName.toLowerCase(Locale.ROOT)
            : stated.string("name");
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
          "a flag is one bit, and is not named like the empty or the full set; those need no constant");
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
