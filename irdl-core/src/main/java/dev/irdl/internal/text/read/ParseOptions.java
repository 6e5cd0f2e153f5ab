package dev.irdl.internal.text.read;

import dev.irdl.dialect.Context;
import dev.irdl.text.Limits;

/**
 * How text is to be read.
 *
 * @param implicitModule whether the ops go into a module, unless they are one
 * @param keepsNames whether values remember their names
 * @param keepsLocations whether a {@code loc(...)} counts, rather than the position in the text
 * @param verifies whether what is read will be verified
 */
public record ParseOptions(
    Context context,
    Limits limits,
    boolean implicitModule,
    boolean keepsNames,
    boolean keepsLocations,
    boolean verifies) {
  public ParseOptions with(Limits other) {
    return new ParseOptions(context, other, implicitModule, keepsNames, keepsLocations, verifies);
  }

  public ParseOptions withoutImplicitModule() {
    return new ParseOptions(context, limits, false, keepsNames, keepsLocations, verifies);
  }

  public ParseOptions withoutNames() {
    return new ParseOptions(context, limits, implicitModule, false, keepsLocations, verifies);
  }

  public ParseOptions withoutLocations() {
    return new ParseOptions(context, limits, implicitModule, keepsNames, false, verifies);
  }

  public ParseOptions withoutVerification() {
    return new ParseOptions(context, limits, implicitModule, keepsNames, keepsLocations, false);
  }
}
