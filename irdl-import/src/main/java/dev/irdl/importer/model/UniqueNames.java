package dev.irdl.importer.model;

import dev.irdl.attribute.Attribute;
import dev.irdl.ir.Operation;
import dev.irdl.spi.signature.MemberKind;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Hands out Java names that differ from each other, even on a file system that ignores case. */
public final class UniqueNames {
  private static final int LONGEST = 60;

  /** The processor writes a class of each of these endings beside a definition. */
  private static final List<String> GENERATED = List.of("Impl", "Builder", "Storage");

  /** The names that an op, an attribute or an op's builder has already. */
  private static final Set<String> INHERITED =
      Stream.concat(
              Stream.of(Operation.class, Attribute.class)
                  .flatMap(type -> Stream.of(type.getMethods()))
                  .map(Method::getName),
              Stream.of("finalize", "build", "insert", "create", "yield", "effects"))
          .collect(Collectors.toSet());

  private final Set<String> taken = new HashSet<>();

  /**
   * Returns {@code each_frame} as {@code EachFrame}. Whatever the text, the result is a Java name
   * or a keyword.
   */
  public static String upperCamel(String text) {
    StringBuilder camel = new StringBuilder();
    for (String word : text.split("[^A-Za-z0-9]+", -1)) {
      camel.append(word.isEmpty() ? "" : Character.toUpperCase(word.charAt(0)) + word.substring(1));
    }
    camel.setLength(Math.min(camel.length(), LONGEST));
    return camel.isEmpty() || Character.isDigit(camel.charAt(0)) ? "The" + camel : camel.toString();
  }

  public static String lowerCamel(String text) {
    String camel = upperCamel(text);
    int capitals = camel.equals(camel.toUpperCase(Locale.ROOT)) ? camel.length() : 1;
    return camel.substring(0, capitals).toLowerCase(Locale.ROOT) + camel.substring(capitals);
  }

  public static String constant(String text) {
    return upperCamel(text).replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
  }

  public boolean has(String name) {
    return taken.contains(name.toLowerCase(Locale.ROOT));
  }

  public void reserve(String name) {
    taken.add(name.toLowerCase(Locale.ROOT));
  }

  /** Takes a name, with a suffix if it is a keyword or unfit, and with a number if it is taken. */
  public String claim(String wanted, String suffix, Predicate<String> isUnfit) {
    String stem =
        SourceVersion.isKeyword(wanted) || isUnfit.test(wanted) ? wanted + suffix : wanted;
    String name = stem;
    for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
      name = stem + number;
    }
    return name;
  }

  /**
   * Takes the name of a class, which must hide none in {@code java.lang} and be none that the
   * processor writes.
   */
  public String claimClass(String text, String suffix) {
    return claim(
        upperCamel(text),
        suffix,
        name ->
            GENERATED.stream().anyMatch(name::endsWith)
                || Class.forName(Object.class.getModule(), "java.lang." + name) != null);
  }

  /** Takes the name of a member's accessor. */
  public String claimMethod(String member, MemberKind kind) {
    return claim(lowerCamel(member), upperCamel(kind.toString()), INHERITED::contains);
  }
}
