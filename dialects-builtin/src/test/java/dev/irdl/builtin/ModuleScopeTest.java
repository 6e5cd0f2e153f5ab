package dev.irdl.builtin;

import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.FileLocation;
import dev.irdl.builder.IrBuilder;
import org.junit.jupiter.api.Test;

class ModuleScopeTest {
  private final IrBuilder b = new IrBuilder();

  @Test
  void modulesNest() {
    ModuleScope root = Builtin.beginModule(b);
    try (root) {
      Builtin.module(b, "first", first -> Builtin.module(b, inner -> {}));
      Builtin.beginModule(b, "second").end();
    }
    assertThatOp(root.op())
        .isValid()
        .printsAs(
            """
        module {
          module @first {
            module {
            }
          }
          module @second {
          }
        }
        """);
  }

  @Test
  void aBuilderStartsAgainAfterARoot() {
    ModuleOp first = Builtin.module(b, module -> {});
    ModuleOp second = Builtin.module(b, module -> {});
    assertThat(first.block().isEmpty()).isTrue();
    assertThat(second.getBlock()).isNull();
  }

  @Test
  void aModuleHasOneBlock() {
    b.setLocation(FileLocation.of("a.src", 1, 5));
    Builtin.beginModule(b, "m");
    assertThatThrownBy(() -> b.createBlock())
        .hasMessage(
            "a.src:1:5: error: cannot create a block: 'm' (a.src:1:5) allows no more in this region");
  }
}
