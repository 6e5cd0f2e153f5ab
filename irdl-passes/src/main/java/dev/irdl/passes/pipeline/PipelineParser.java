package dev.irdl.passes.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.attribute.FileLocation;
import dev.irdl.diagnostic.Diagnostic;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.diagnostic.Source;
import dev.irdl.diagnostic.Spelling;
import dev.irdl.pass.Option;
import dev.irdl.pass.OptionValues;
import dev.irdl.pass.Pass;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reads the text of a pipeline.
 *
 * <pre>
 * steps  ::= (step (',' step)*)?
 * step   ::= op-name '(' steps ')' | pass-name ('{' option* '}')?
 * option ::= name ('=' (word | quoted | '{' ... '}'))?
 * </pre>
 */
final class PipelineParser {
  private static final String NOT_LISTED =
      "; a pass of your own is found through the file META-INF/services/dev.irdl.pass.Pass, which a fat jar must merge";

  private static final int MAX_DEPTH = 100;
  private static final int END = -1;

  private final PassRegistry registry;
  private final String sourceName;
  private final String text;
  private int at;

  PipelineParser(PassRegistry registry, String sourceName, String text) {
    this.registry = registry;
    this.sourceName = sourceName;
    this.text = text;
  }

  Pipeline readPipeline() {
    List<Pipeline.Step> steps = steps(END, 0);
    return steps.size() == 1 && steps.get(0) instanceof Pipeline.Nest only
        ? only.pipeline()
        : new Pipeline(Pipeline.ANY, steps);
  }

  OptionValues readOptions(Pass pass) {
    return options(pass, END);
  }

  private List<Pipeline.Step> steps(int closer, int depth) {
    List<Pipeline.Step> steps = new ArrayList<>();
    while (!accept(closer)) {
      if (!steps.isEmpty() && !accept(',')) {
        throw expected("',' or " + describe(closer));
      }
      steps.add(step(depth));
    }
    return steps;
  }

  private Pipeline.Step step(int depth) {
    String name = name("the name of a pass or an op");
    int start = at - name.length();
    if (accept('(')) {
      if (depth == MAX_DEPTH) {
        throw error(start, "pipelines cannot be nested more than " + MAX_DEPTH + " deep");
      }
      if (!name.contains(".") && !name.equals(Pipeline.ANY)) {
        String hint =
            registry.find(name).isPresent()
                ? "the options of a pass go in braces"
                : "write it with its dialect, as in 'builtin.module'";
        throw error(start, "'" + name + "' is not the name of an op; " + hint);
      }
      return new Pipeline.Nest(new Pipeline(name, steps(')', depth + 1)));
    }
    Pass pass = registry.find(name).orElse(null);
    if (pass == null) {
      String nearest = Spelling.suggestion(name, registry.names());
      throw error(
          start, "unknown pass '" + name + "'" + (nearest.isEmpty() ? NOT_LISTED : nearest));
    }
    return Pipeline.Run.configuring(
        pass, accept('{') ? options(pass, '}') : OptionValues.defaults());
  }

  private OptionValues options(Pass pass, int closer) {
    Map<String, Option<?>> options = new LinkedHashMap<>();
    for (Option<?> option : pass.options()) {
      options.put(option.name(), option);
    }
    OptionValues values = OptionValues.defaults();
    Set<String> given = new HashSet<>();
    while (!accept(closer)) {
      String name = name("the name of an option or " + describe(closer));
      int start = at - name.length();
      Option<?> option = options.get(name);
      if (option == null) {
        throw error(
            start,
            "pass '"
                + pass.name()
                + "' has no option '"
                + name
                + "'"
                + Spelling.suggestion(name, options.keySet()));
      }
      if (!given.add(name)) {
        throw error(start, "option '" + name + "' is given twice");
      }
      values = withValue(values, option);
    }
    return values;
  }

  private <T> OptionValues withValue(OptionValues values, Option<T> option) {
    boolean written = accept('=');
    int start = at;
    String value = written ? value() : "";
    try {
      return values.with(option, option.parse(value));
    } catch (IllegalArgumentException e) {
      throw error(start, String.valueOf(e.getMessage()));
    }
  }

  private String value() {
    int start = at;
    int first = peek();
    if (first == '"' || first == '\'' || first == '{') {
      skipEnclosed(first, first == '{' ? '}' : first);
      return text.substring(start + 1, at - 1);
    }
    while (peek() != END && peek() != '}' && !Character.isWhitespace(peek())) {
      if (peek() == '{') {
        skipEnclosed('{', '}');
      } else {
        at++;
      }
    }
    return text.substring(start, at);
  }

  private void skipEnclosed(int opener, int closer) {
    int start = at++;
    for (int open = 1; open > 0; at++) {
      if (peek() == END) {
        throw error(start, "this " + describe(opener) + " is never closed");
      }
      open += peek() == closer ? -1 : peek() == opener ? 1 : 0;
    }
  }

  private String name(String what) {
    skipSpace();
    int start = at;
    while (peek() != END && (Character.isLetterOrDigit(peek()) || "-_.$".indexOf(peek()) >= 0)) {
      at++;
    }
    if (at == start) {
      throw expected(what);
    }
    return text.substring(start, at);
  }

  private boolean accept(int wanted) {
    skipSpace();
    boolean found = peek() == wanted;
    if (found && wanted != END) {
      at++;
    }
    return found;
  }

  private void skipSpace() {
    while (peek() != END && Character.isWhitespace(peek())) {
      at++;
    }
  }

  private int peek() {
    return at < text.length() ? text.charAt(at) : END;
  }

  private static String describe(int character) {
    return character == END ? "the end" : "'" + (char) character + "'";
  }

  private DiagnosticException expected(String what) {
    return error(at, "expected " + what + ", but found " + describe(peek()));
  }

  private DiagnosticException error(int offset, String message) {
    String before = text.substring(0, offset);
    int line = 1 + (int) before.chars().filter(c -> c == '\n').count();
    int column = 1 + before.substring(before.lastIndexOf('\n') + 1).getBytes(UTF_8).length;
    return new DiagnosticException(
        List.of(new Diagnostic(FileLocation.of(sourceName, line, column), message)),
        Source.of(sourceName, text));
  }
}
