package dev.irdl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.InstanceofCheck;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.irdl.ir.OpInterface;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * A loaded op has its interfaces as models, which {@code Operation.as} finds and {@code instanceof}
 * does not.
 */
class PassesAskOpsTest {
  @Test
  void noPassTestsForAnOpInterfaceWithInstanceof() {
    List<InstanceofCheck> checks =
        new ClassFileImporter()
            .importPackages("dev.irdl.passes").stream()
                .flatMap(type -> type.getInstanceofChecks().stream())
                .toList();
    assertThat(checks).isNotEmpty().noneMatch(check -> isOpInterface(check.getRawType()));
  }

  private static boolean isOpInterface(JavaClass type) {
    return OpInterface.class.isAssignableFrom(type.reflect());
  }
}
