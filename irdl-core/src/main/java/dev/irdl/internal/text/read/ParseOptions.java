package dev.irdl.internal.text.read;

import dev.irdl.dialect.Context;
import dev.irdl.text.Limits;

/**
 * How text is to be read.
 *
 * @param implicitModule whether the ops go into a module, unless they are one
 * @param keepsNames whether values remember their names
 * @param keepsLocations whether a {@code loc(...)} counts, rather than the position in the text
 */
public record ParseOptions(
    Context context,
    Limits limits,
    boolean implicitModule,
    boolean keepsNames,
    boolean keepsLocations) {
  public ParseOptions with(Limits other) {
    return new ParseOptions(context, other, implicitModule, keepsNames, keepsLocations);
  }

  public ParseOptions withoutImplicitModule() {
    return new ParseOptions(context, limits, false, keepsNames, keepsLocations);
  }

  public ParseOptions withoutNames() {
    return new ParseOptions(context, limits, implicitModule, false, keepsLocations);
  }

  public ParseOptions withoutLocations() {
    return new ParseOptions(context, limits, implicitModule, keepsNames, false);
  }
}
