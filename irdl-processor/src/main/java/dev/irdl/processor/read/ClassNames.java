package dev.irdl.processor.read;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/**
 * The names of a package's top-level classes. Two that differ only in case clash, since they are
 * one file on macOS and Windows.
 */
final class ClassNames {
  /** A name, with the user's class that has it or the element that it is generated for. */
  private record Claim(String name, Element owner) {}

  private final Map<String, Claim> claims = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  ClassNames(List<TypeElement> classes) {
    for (TypeElement type : classes) {
      if (!type.getNestingKind().isNested()) {
        String name = type.getSimpleName().toString();
        claims.put(name, new Claim(name, type));
      }
    }
  }

  /** Reserves the names of the classes that are generated for an element. */
  void claim(Element owner, ClassName... generated) {
    for (ClassName each : generated) {
      String name = each.simpleName();
      Claim other = claims.putIfAbsent(name, new Claim(name, owner));
      if (other != null) {
        String caseAlone =
            other.name().equals(name)
                ? ""
                : ", and that is the same file as %s where case is ignored".formatted(other.name());
        boolean isFacade =
            !name.equals(ParameterNames.RECORD)
                && (owner instanceof PackageElement || other.owner() instanceof PackageElement);
        throw new Mistake(
            other.owner() instanceof PackageElement ? owner : other.owner(),
            "the processor needs the name %s for a class that it generates for %s%s; rename this%s"
                .formatted(
                    name,
                    owner,
                    caseAlone,
                    isFacade ? ", or name another facade in @DialectDef" : ""));
      }
    }
  }
}
