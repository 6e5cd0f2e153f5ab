/** Assertions on IR, and tests made from files. */
module dev.irdl.testing {
  requires transitive dev.irdl.core;
  requires transitive org.assertj.core;
  requires transitive org.junit.jupiter.api;
  requires static org.jspecify;

  exports dev.irdl.testing;
}
