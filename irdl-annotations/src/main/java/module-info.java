/** The annotations that define a dialect. */
module dev.irdl.annotation {
  requires static org.jspecify;

  exports dev.irdl.annotation;
}
