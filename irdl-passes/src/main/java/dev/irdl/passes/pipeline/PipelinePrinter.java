package dev.irdl.passes.pipeline;

import dev.irdl.pass.Option;
import dev.irdl.pass.OptionValues;
import java.util.StringJoiner;

/** Writes the text that {@link PipelineParser} reads. */
final class PipelinePrinter {
  private PipelinePrinter() {}

  static String print(Pipeline pipeline, String indent) {
    String inner = indent + "  ";
    StringJoiner text =
        new StringJoiner(",\n", indent + pipeline.opName() + "(\n", "\n" + indent + ")");
    for (Pipeline.Step step : pipeline.steps()) {
      text.add(
          step instanceof Pipeline.Run run
              ? inner + run.pass().name() + options(run)
              : print(((Pipeline.Nest) step).pipeline(), inner));
    }
    return text.toString();
  }

  private static String options(Pipeline.Run run) {
    StringJoiner text = new StringJoiner(" ", "{", "}").setEmptyValue("");
    OptionValues values = run.values();
    if (values != null) {
      run.pass().options().forEach(option -> add(option, values, text));
    }
    return text.toString();
  }

  private static <T> void add(Option<T> option, OptionValues values, StringJoiner text) {
    T value = values.get(option);
    if (option.printsDefault() || !value.equals(option.defaultValue())) {
      text.add(option.name() + "=" + quoted(option.print(value)));
    }
  }

  private static String quoted(String value) {
    if (value.matches("[^\\p{javaWhitespace}{}'\"]*")) {
      return value;
    }
    if (!value.contains("\"")) {
      return '"' + value + '"';
    }
    return value.contains("'") ? "{" + value + "}" : "'" + value + "'";
  }
}
