package dev.irdl.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import dev.irdl.processor.Project.Tool;
import dev.irdl.text.IrParser;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The processor gives the same code however a project is compiled. */
final class CompilationTest {
  @TempDir Path folder;

  /** Returns a dialect in several files, with each thing that one definition reads from another. */
  private Project geometry(String name) throws IOException {
    Project project = new Project(folder.resolve(name));
    project.writeDialect("geo");
    project.writeClass("geo.Real", "@AnyOf({F32.class, F64.class}) public @interface Real {}");
    project.writeClass(
        "geo.Axis", "@EnumDef(name = \"axis\") public enum Axis { Y, @Case(value = 7) X }");
    project.writeClass(
        "geo.PointType",
        """
        @AttrDef(name = "point") public abstract class PointType implements Type {
          @Real public abstract Type unit();
          @Parameter(defaultValue = "2") @Range(min = 1) public abstract long rank();
          @Factory public static PointType space(Type unit) { return Geo.pointType(unit, 3); }
        }""");
    project.writeClass(
        "geo.Binary",
        """
        @OpBase(traits = {Pure.class, Commutative.class}, format = "$right `,` $left attr-dict `:` type($right)")
        public abstract class Binary extends Operation {
          @Var @Base(PointType.class) public @interface T {}
          @Operand @T public abstract Value right();
          @Operand @T public abstract Value left();
          @Result public abstract Value distance();
          @Infer("distance") protected static Type unitOf(PointType right) { return right.unit(); }
        }""");
    project.writeClass(
        "geo.Span",
        """
        @OpDef(name = "span") public abstract class Span extends Binary {
          @Property public abstract Optional<Axis> along();
          @Property(defaultValue = "1.5") public abstract double scale();
        }""");
    project.writeClass(
        "geo.Origin",
        """
        @OpDef(name = "origin", format = "attr-dict `:` type($point)")
        public abstract class Origin extends Operation {
          @Result @Base(PointType.class) public abstract Value point();
        }""");
    return project;
  }

  @Test
  void neitherTheOrderOfFilesNorTheCompilerChangesTheCode() throws IOException {
    Project first = geometry("first");
    first.compile(Tool.JAVAC);
    assertThat(first.generated()).containsKeys("Geo.java", "GeoDialect.java", "SpanBuilder.java");

    for (Tool tool : Tool.values()) {
      Project second = geometry(tool.name());
      List<Path> files = new ArrayList<>(second.sources());
      Collections.reverse(files);
      second.compile(tool, files);
      assertSameCode(second, first);
    }
  }

  private static void assertSameCode(Project actual, Project expected) throws IOException {
    Map<String, String> files = expected.generated();
    assertThat(actual.generated().keySet()).isEqualTo(files.keySet());
    actual
        .generated()
        .forEach((name, text) -> assertThat(text).as(name).isEqualTo(files.get(name)));
  }

  @ParameterizedTest
  @EnumSource
  void aPartialRecompileSeesTheWholeDialect(Tool tool) throws IOException {
    Project project = geometry("partial");
    if (tool == Tool.ECJ) {
      // It replaces no class, so nothing generated survives to record the names of parameters.
      project.withOptions("-g").compile(tool);
      project.deleteGeneratedClasses();
    } else {
      project.compile(tool);
    }
    String added = "@OpDef(name = \"gap\") public abstract class Gap extends Binary {}";
    project.compile(tool, List.of(project.writeClass("geo.Gap", added)));

    Project whole = geometry("whole");
    whole.writeClass("geo.Gap", added);
    whole.compile(Tool.JAVAC);
    assertSameCode(project, whole);
    try (URLClassLoader loader = project.load()) {
      assertThat(Context.discover(loader).findDialect("geo").orElseThrow().opNames())
          .containsExactly("gap", "origin", "span");
    }
  }

  @Test
  void aPartialRecompileKeepsOtherDialectsDiscoverable() throws IOException {
    Project project = new Project(folder);
    project.writeDialect("one");
    Path second = project.writeDialect("two");
    project.compile(Tool.JAVAC);
    project.compile(Tool.JAVAC, List.of(second));
    try (URLClassLoader loader = project.load()) {
      assertThat(Context.discover(loader).dialects())
          .extracting(Dialect::name)
          .contains("one", "two");
    }
  }

  @ParameterizedTest
  @EnumSource
  void aDefinitionMayReferToItself(Tool tool) throws IOException {
    Project project = new Project(folder);
    project.writeDialect("tree");
    project.writeClass(
        "tree.Node",
        """
        @OpDef(name = "node", traits = Terminator.class, format = "$children attr-dict-with-keyword")
        public abstract class Node extends Operation {
          @RegionDef(terminator = Node.class, implicit = true) public abstract List<Region> children();
        }""");
    project.compile(tool);
    try (URLClassLoader loader = project.load()) {
      Operation root =
          IrParser.of(Context.discover(loader))
              .withoutImplicitModule()
              .parse("tree.node {^entry:}");
      assertThat(root.getRegion(0).getEntry().getLast().getName()).isEqualTo("tree.node");
    }
  }

  @ParameterizedTest
  @EnumSource
  void aliasesBasesTypesAndEnumsWorkFromAJar(Tool tool) throws IOException {
    Project library = geometry("library");
    library.compile(Tool.JAVAC);
    Path jar = folder.resolve("geo.jar");
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", jar.toString(), "-C", library.classes().toString(), ".");

    Project user = new Project(folder.resolve("user")).dependingOn(jar);
    user.writeDialect("map");
    user.writeClass(
        "map.Route",
        """
        @OpDef(name = "route") public abstract class Route extends geo.Binary {
          @Property public abstract Optional<geo.Axis> along();
          @Property @geo.Real public abstract Optional<Type> precision();
        }""");
    user.compile(tool);

    try (URLClassLoader loader = user.load()) {
      IrParser parser =
          IrParser.of(Context.discover(loader).allowingUnregistered()).withoutImplicitModule();
      String text =
          """
          "x.holder"() ({
            %%0 = geo.origin : <f32>
            %%1 = map.route %%0, %%0 {along = #geo.axis<x>, precision = %s} : <f32>
          }) : () -> ()""";
      Operation route = parser.parse(text.formatted("f64")).getRegion(0).getEntry().getLast();
      assertThat(route.getResult(0).getType()).hasToString("f32");
      assertThatThrownBy(() -> parser.parse(text.formatted("i8")))
          .hasMessageContaining("property 'precision' must be f32 or f64, but is i8");
    }
  }

  @Test
  void aModuleCanProvideTheGeneratedDialect() throws IOException {
    Project project = geometry("modular").withOptions("--add-reads", "shapes=ALL-UNNAMED");
    project.write(
        "module-info.java",
        "module shapes { provides dev.irdl.dialect.Dialect with geo.GeoDialect; }");
    project.compile(Tool.JAVAC);
    try (InputStream descriptor =
        Files.newInputStream(project.classes().resolve("module-info.class"))) {
      assertThat(ModuleDescriptor.read(descriptor).provides())
          .flatExtracting(ModuleDescriptor.Provides::providers)
          .containsExactly("geo.GeoDialect");
    }
  }
}
