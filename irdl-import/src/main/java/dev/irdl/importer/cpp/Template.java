package dev.irdl.importer.cpp;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.irdl.importer.model.Library;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The Java of an entry in the table, such as {@code long: {ShapedType $a}.rank()}.
 *
 * @param result the type before the colon
 * @param text the expression after it
 */
public record Template(Sort result, String text) {
  private static final Pattern RESULT = Pattern.compile("(?s)([\\w<>]+):\\s+(.*)");
  private static final Pattern PIECE =
      Pattern.compile(
          "\"(?:[^\"\\\\]|\\\\.)*+\"|\\{(?<sort>[\\w<>]+) (?<typed>\\$\\w+)}|(?<hole>\\$\\w+)|(?<![\\w.])(?<name>[A-Z]\\w*)");
  private static final Pattern ANNOTATION =
      Pattern.compile("(?s)@(\\w+(?:\\.\\w+)*)(?:\\((.*)\\))?");

  public static Template of(String java) {
    Matcher typed = RESULT.matcher(java);
    return typed.matches()
        ? new Template(Sort.named(typed.group(1)), typed.group(2))
        : new Template(Sort.BOOLEAN, java);
  }

  /** Returns the name and the arguments of an annotation. */
  public static Map.Entry<String, String> annotation(String java) {
    Matcher use = ANNOTATION.matcher(java);
    if (!use.matches()) {
      throw new IllegalArgumentException("expected an annotation such as '@com.acme.Wide($n)'");
    }
    return Map.entry(use.group(1), Objects.requireNonNullElse(use.group(2), ""));
  }

  /** Refuses an entry that could never be used. */
  static void check(String java) {
    if (java.startsWith("@")) {
      className(annotation(java).getKey());
    } else {
      of(java).fill((hole, sort) -> CodeBlock.of(""));
    }
  }

  /** Returns the code, given that of each hole as the sort that is asked of it, if any is. */
  public CodeBlock fill(BiFunction<String, Optional<Sort>, CodeBlock> holes) {
    CodeBlock.Builder code = CodeBlock.builder();
    Matcher piece = PIECE.matcher(text);
    int done = 0;
    while (piece.find()) {
      code.add("$L", text.substring(done, piece.start()));
      done = piece.end();
      Optional<Class<?>> named = Optional.ofNullable(piece.group("name")).flatMap(Library::find);
      if (piece.group("typed") != null) {
        code.add(holes.apply(piece.group("typed"), Optional.of(Sort.named(piece.group("sort")))));
      } else if (piece.group("hole") != null) {
        code.add(holes.apply(piece.group(), Optional.empty()));
      } else {
        code.add(named.isPresent() ? "$T" : "$L", named.isPresent() ? named.get() : piece.group());
      }
    }
    return code.add("$L", text.substring(done)).build();
  }

  /** Returns a class of the library by its simple name, or any other by its full name. */
  public static ClassName className(String name) {
    return Library.find(name).map(ClassName::get).orElseGet(() -> ClassName.bestGuess(name));
  }

  /** Returns whether the expression has an operator outside all brackets. */
  public boolean isCompound() {
    String outer = text.replaceAll("\"(?:[^\"\\\\]|\\\\.)*+\"|\\{[^}]*}|^new ", "");
    for (String last = ""; !outer.equals(last); ) {
      last = outer;
      outer = outer.replaceAll("\\([^()]*\\)", "");
    }
    return outer.contains(" ") || outer.startsWith("!");
  }
}
