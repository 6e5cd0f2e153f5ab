package dev.irdl.tests.irdl;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The processor sees through the constraints of the builtin dialect. */
class ShapedContradictionsTest {
  @Test
  void onlyWhatCannotHoldIsRefused(@TempDir Path folder) {
    String ops =
        """
        package p; import dev.irdl.annotation.*; import dev.irdl.builtin.*; import dev.irdl.check.*; import dev.irdl.ir.*;
        @OpDef(name = "a") abstract class A extends Operation { @Operand @Like(I32.class) @F32 abstract Value x(); }
        @OpDef(name = "b") abstract class B extends Operation { @Operand @Like(I32.class) @ElementsOf(F32.class) abstract Value x(); }
        @OpDef(name = "c") abstract class C extends Operation { @Operand @Like(I32.class) @ElementsOf(I32.class) abstract Value x(); }
        @OpDef(name = "d") abstract class D extends Operation { @Operand @Like(I32.class) @I32 abstract Value x(); }
        """;
    Map<String, String> sources =
        Map.of(
            "p/package-info.java",
            "@dev.irdl.annotation.DialectDef(\"p\") package p;",
            "p/Ops.java",
            ops);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Javac.compile(sources, folder))
        .withMessageContainingAll(
            "Ops.java:2: error: nothing satisfies",
            "Ops.java:3: error: nothing satisfies",
            "2 errors");
  }
}
