package dev.irdl.attribute;

import dev.irdl.internal.attribute.Parts;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.attribute.CoreAttribute;
import dev.irdl.spi.attribute.CoreDefinition;
import dev.irdl.spi.attribute.CorePrinter;
import dev.irdl.spi.attribute.TypeSuffix;
import java.util.List;

/** A location in a function together with that of a call to it: {@code loc(callsite(a at b))}. */
public final class CallSiteLocation extends CoreAttribute implements Location {
  /** What all instances share. */
  public static final AttrDefinition DEFINITION =
      new CoreDefinition("call_site_loc", CallSiteLocation.class);

  private final Location callee;
  private final Location caller;

  private CallSiteLocation(Location callee, Location caller) {
    this.callee = callee;
    this.caller = caller;
  }

  /** Returns the location of code that was reached through a call. */
  public static CallSiteLocation of(Location callee, Location caller) {
    return intern(new CallSiteLocation(callee, caller));
  }

  /** Returns the location within the called function. */
  public Location callee() {
    return callee;
  }

  /** Returns the location of the call. */
  public Location caller() {
    return caller;
  }

  @Override
  public List<Attribute> getParameters() {
    return List.of(callee, caller);
  }

  @Override
  public AttrDefinition getDefinition() {
    return DEFINITION;
  }

  @Override
  protected int contentHash() {
    return callee.hashCode() * 127 + caller.hashCode();
  }

  @Override
  protected boolean hasSameContent(Attribute other) {
    return other instanceof CallSiteLocation that
        && callee.equals(that.callee)
        && caller.equals(that.caller);
  }

  @Override
  protected void print(CorePrinter out, TypeSuffix suffix) {
    out.text("callsite(").location(callee).text(" at ").location(caller).text(")");
  }

  @Override
  protected Attribute withParameters(List<Attribute> parameters) {
    List<Location> both = Parts.narrow(parameters, Location.class);
    return of(both.get(0), both.get(1));
  }
}
