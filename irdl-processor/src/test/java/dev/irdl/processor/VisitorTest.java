package dev.irdl.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.processor.Project.Tool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A dialect's visitor compiles without warnings, whatever its ops are like. */
final class VisitorTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void aDialectWithNoOpsHasOne(Tool tool) throws IOException {
    Project project = new Project(folder);
    project.writeDialect("empty");
    project.writeClass(
        "user.Cost", "import empty.Empty; class Cost implements Empty.Visitor<Integer> {}");
    project.compile(tool);
    assertThat(project.generated().get("Empty.java")).contains("public interface Visitor<R>");
  }

  @ParameterizedTest
  @EnumSource
  void itIsOnlyAsVisibleAsTheOps(Tool tool) throws IOException {
    Project project = new Project(folder);
    project.writeDialect("inner");
    project.writeClass(
        "inner.Add", "@OpDef(name = \"add\") abstract class Add extends Operation {}");
    project.writeClass(
        "inner.Cost",
        "class Cost implements Inner.Visitor<Integer> { @Override public Integer visitAdd(Add op) { return 1; } }");
    project.compile(tool);
    assertThat(project.generated().get("Inner.java")).contains("  interface Visitor<R>");
  }

  @ParameterizedTest
  @EnumSource
  void aDeprecatedOpHasADeprecatedMethod(Tool tool) throws IOException {
    Project project = new Project(folder);
    project.writeDialect("old");
    project.writeClass(
        "old.Add",
        "@Deprecated @OpDef(name = \"add\") public abstract class Add extends Operation {}");
    project.compile(tool);
    assertThat(project.generated().get("Old.java")).containsPattern("@Deprecated\\s+R visitAdd");
  }

  @ParameterizedTest
  @EnumSource
  void opsMayShareASimpleNameOrBeNamedLikeIt(Tool tool) throws IOException {
    Project project = new Project(folder);
    project.writeDialect("same");
    for (String outer : List.of("Ints", "Floats")) {
      project.writeClass(
          "same." + outer,
          "public class %s { @OpDef(name = \"add%1$s\") public abstract static class Add extends Operation {} }"
              .formatted(outer));
    }
    project.writeClass(
        "same.Visitor",
        "@OpDef(name = \"visit\") public abstract class Visitor extends Operation {}");
    project.compile(tool);
    assertThat(project.generated().get("Same.java"))
        .contains(
            "visitAdd(Ints.Add op)", "visitAdd(Floats.Add op)", "visitVisitor(same.Visitor op)");
  }
}
