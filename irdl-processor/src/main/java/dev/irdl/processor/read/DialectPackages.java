package dev.irdl.processor.read;

import dev.irdl.annotation.DialectDef;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Relates a dialect's own package to those below it that {@code @DialectDef} lists. */
public final class DialectPackages {
  private DialectPackages() {}

  /** Returns the package of the dialect that lists an element's package, or else that package. */
  public static PackageElement homeOf(Elements elements, Element element) {
    PackageElement own = elements.getPackageOf(element);
    if (AnnotationUse.has(own, DialectDef.class)) {
      return own;
    }
    String name = own.getQualifiedName().toString();
    for (int dot = name.lastIndexOf('.'); dot > 0; dot = name.lastIndexOf('.', dot - 1)) {
      PackageElement outer = find(elements, own, name.substring(0, dot));
      if (outer != null && listedBy(outer).contains(name.substring(dot + 1))) {
        return outer;
      }
    }
    return own;
  }

  /** Returns a package, and then those of the packages that it lists which exist. */
  public static List<PackageElement> of(Elements elements, PackageElement home) {
    return Stream.concat(
            Stream.of(home),
            listedBy(home).stream()
                .map(name -> below(elements, home, name))
                .filter(Objects::nonNull))
        .toList();
  }

  /** Fails unless each package that a dialect lists exists and is no dialect itself. */
  static void check(Elements elements, PackageElement home, AnnotationUse dialect) {
    for (String name : listedBy(home)) {
      PackageElement part = below(elements, home, name);
      if (part == null || AnnotationUse.has(part, DialectDef.class)) {
        throw dialect.mistake(
            "packages",
            home.getQualifiedName()
                + "."
                + name
                + (part == null
                    ? " does not exist; name a package relative to this one"
                    : " is a dialect of its own; remove it here"));
      }
    }
  }

  private static List<String> listedBy(PackageElement home) {
    return AnnotationUse.find(home, DialectDef.class)
        .map(dialect -> dialect.strings("packages"))
        .orElse(List.of());
  }

  private static @Nullable PackageElement below(
      Elements elements, PackageElement home, String name) {
    return find(elements, home, home.getQualifiedName() + "." + name);
  }

  private static @Nullable PackageElement find(
      Elements elements, PackageElement sibling, String name) {
    ModuleElement module = elements.getModuleOf(sibling);
    return module == null || module.isUnnamed()
        ? elements.getPackageElement(name)
        : elements.getPackageElement(module, name);
  }
}
