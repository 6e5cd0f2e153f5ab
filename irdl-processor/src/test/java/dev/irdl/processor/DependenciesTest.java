package dev.irdl.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.processor.Project.Tool;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A context that is given a dialect also has the dialects that it needs. */
final class DependenciesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      @Result @Base(lib.PointType.class) abstract Value x();  |                             | true
      @Property abstract lib.PointType x();                   |                             | true
      @Property abstract lib.Axis x();                        |                             | true
      @Property abstract List<lib.Axis> x();                  |                             | true
      @Property abstract long x();                            | , dependsOn = lib.Lib.class | true
      @Property abstract long x();                            |                             | false
      """)
  void aDialectBringsThoseThatItNames(String member, String setting, boolean isBrought)
      throws IOException {
    Project library = new Project(folder.resolve("library"));
    library.writeDialect("lib");
    library.writeClass("lib.Axis", "@EnumDef(name = \"axis\") public enum Axis { X }");
    library.writeClass(
        "lib.PointType",
        "@AttrDef(name = \"point\") public abstract class PointType implements Type {}");
    library.compile(Tool.JAVAC);

    Project user = new Project(folder.resolve("user")).dependingOn(library.classes());
    user.write(
        "app/package-info.java",
        "@dev.irdl.annotation.DialectDef(value = \"app\"%s) package app;"
            .formatted(Objects.toString(setting, "")));
    user.writeClass(
        "app.Use",
        "@OpDef(name = \"use\") abstract class Use extends Operation { " + member + " }");
    user.compile(Tool.JAVAC);

    try (URLClassLoader loader = user.load()) {
      Dialect app = Context.discover(loader).findDialect("app").orElseThrow();
      assertThat(Context.of(app).findDialect("lib").isPresent()).isEqualTo(isBrought);
    }
  }
}
