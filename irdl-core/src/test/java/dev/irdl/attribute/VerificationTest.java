package dev.irdl.attribute;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class VerificationTest {
  @Test
  void noArgumentIsLost() {
    Verification check = Verification.INSTANCE;
    assertThat(check.error("needs %d of %s", 2, "%s")).hasMessage("needs 2 of %s");
    assertThat(check.error("is 100%, not", 3)).hasMessage("is 100%, not 3");
    assertThat(check.error("defines %sum")).hasMessage("defines %sum");
  }
}
