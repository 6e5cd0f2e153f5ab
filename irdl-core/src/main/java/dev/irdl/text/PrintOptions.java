package dev.irdl.text;

/** What an {@link IrPrinter} has been asked for. */
record PrintOptions(
    boolean generic,
    boolean locations,
    boolean localScope,
    boolean valueNames,
    boolean verifies,
    long elideAbove,
    Limits limits) {
  PrintOptions asGeneric() {
    return new PrintOptions(true, locations, localScope, valueNames, verifies, elideAbove, limits);
  }
}
