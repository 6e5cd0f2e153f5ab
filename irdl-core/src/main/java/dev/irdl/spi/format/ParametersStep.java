package dev.irdl.spi.format;

import static java.util.stream.Collectors.joining;

import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.Arrays;
import java.util.List;

/**
 * The directives {@code params} and {@code struct}: parameters between commas, by place or by name.
 */
final class ParametersStep extends Step {
  private final AttributeStep[] parameters;
  private final boolean named;

  ParametersStep(List<AttributeStep> parameters, boolean named) {
    this.parameters = parameters.toArray(new AttributeStep[0]);
    this.named = named;
  }

  @Override
  void parse(AttrParser parser, ParseState frame) {
    if (named) {
      parseNamed(parser, frame);
      return;
    }
    for (int i = 0; i < parameters.length; i++) {
      if (canOmitFrom(i) && !(i == 0 ? isNext(parser) : parser.at(","))) {
        return;
      }
      if (i > 0) {
        parser.expect(",");
      }
      parameters[i].parse(parser, frame);
    }
  }

  private boolean canOmitFrom(int first) {
    for (int i = first; i < parameters.length; i++) {
      if (!parameters[i].member.canBeOmitted()) {
        return false;
      }
    }
    return true;
  }

  private void parseNamed(AttrParser parser, ParseState frame) {
    if (canOmitFrom(0) && !isNext(parser)) {
      return;
    }
    int index = -1;
    do {
      index = nextNamed(parser, index + 1);
      if (index < 0) {
        throw parser.expected(
            "one of "
                + Arrays.stream(parameters).map(step -> step.member.name()).collect(joining(", ")));
      }
      AttributeStep parameter = parameters[index];
      if (frame.values[parameter.member.index()] != null) {
        throw parser.error(parameter.member + " has been given already");
      }
      parser.expect(parameter.member.name());
      parser.expect("=");
      parameter.parse(parser, frame);
    } while (parser.accept(","));
  }

  /** Returns which parameter's name is next, or -1. Most text has them in order. */
  private int nextNamed(AttrParser parser, int likeliest) {
    for (int i = 0; i < parameters.length; i++) {
      int index = (likeliest + i) % parameters.length;
      if (parser.at(parameters[index].member.name())) {
        return index;
      }
    }
    return -1;
  }

  @Override
  void print(AttrPrinter printer, Object subject) {
    int count = parameters.length;
    while (!named && count > 0 && !parameters[count - 1].isPresent(subject)) {
      count--;
    }
    String before = "";
    for (int i = 0; i < count; i++) {
      AttributeStep parameter = parameters[i];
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
    return parameters.length > 0;
  }

  @Override
  boolean isNext(AttrParser parser) {
    return named ? nextNamed(parser, 0) >= 0 : parameters[0].isNext(parser);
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
