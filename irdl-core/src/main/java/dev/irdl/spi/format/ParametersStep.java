package dev.irdl.spi.format;

import static java.util.stream.Collectors.joining;

import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The directives {@code params} and {@code struct}: parameters between commas, by place or by name.
 */
final class ParametersStep extends Step {
  private final List<AttributeStep> parameters;
  private final boolean named;

  ParametersStep(List<AttributeStep> parameters, boolean named) {
    this.parameters = parameters;
    this.named = named;
  }

  @Override
  void parse(AttrParser parser, ParseState frame) {
    if (named) {
      parseNamed(parser, frame);
      return;
    }
    for (int i = 0; i < parameters.size(); i++) {
      if (canOmitFrom(i) && !(i == 0 ? isNext(parser) : parser.at(","))) {
        return;
      }
      if (i > 0) {
        parser.expect(",");
      }
      parameters.get(i).parse(parser, frame);
    }
  }

  private boolean canOmitFrom(int first) {
    for (int i = first; i < parameters.size(); i++) {
      if (!parameters.get(i).member.canBeOmitted()) {
        return false;
      }
    }
    return true;
  }

  private void parseNamed(AttrParser parser, ParseState frame) {
    if (canOmitFrom(0) && !isNext(parser)) {
      return;
    }
    do {
      AttributeStep parameter = nextNamed(parser);
      if (parameter == null) {
        throw parser.expected(
            "one of " + parameters.stream().map(step -> step.member.name()).collect(joining(", ")));
      }
      if (frame.values[parameter.member.index()] != null) {
        throw parser.error(parameter.member + " has been given already");
      }
      parser.keyword();
      parser.expect("=");
      parameter.parse(parser, frame);
    } while (parser.accept(","));
  }

  private @Nullable AttributeStep nextNamed(AttrParser parser) {
    for (AttributeStep step : parameters) {
      if (parser.at(step.member.name())) {
        return step;
      }
    }
    return null;
  }

  @Override
  void print(AttrPrinter printer, Object subject) {
    int count = parameters.size();
    while (count > 0 && !parameters.get(count - 1).isPresent(subject)) {
      count--;
    }
    String before = "";
    for (AttributeStep parameter : parameters.subList(0, count)) {
      if (!named || parameter.isPresent(subject)) {
        printer.print(before);
        if (named) {
          printer.print(parameter.member.name()).print(" = ");
        }
        parameter.print(printer, subject);
        before = ", ";
      }
    }
  }

  @Override
  boolean canLead() {
    return !parameters.isEmpty();
  }

  @Override
  boolean isNext(AttrParser parser) {
    return named ? nextNamed(parser) != null : parameters.get(0).isNext(parser);
  }

  @Override
  boolean isPresent(Object subject) {
    for (AttributeStep step : parameters) {
      if (step.isPresent(subject)) {
        return true;
      }
    }
    return false;
  }
}
