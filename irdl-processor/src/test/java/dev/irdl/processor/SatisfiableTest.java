package dev.irdl.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.processor.Project.Tool;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What only looks like a contradiction compiles. The real ones are in {@code mistakes/}. */
final class SatisfiableTest {
  @ParameterizedTest
  @EnumSource
  void whatCanHoldCompiles(Tool tool, @TempDir Path folder) throws IOException {
    Project project = new Project(folder);
    project.writeDialect("p");
    project.writeClass(
        "p.All",
        """
        final class All {
          @Eq @interface Long64 { Type VALUE = IntegerType.of(64); }
          @Eq @interface Two { long VALUE = 2; }
          @AnyOf({I64.class, F64.class}) @interface Wide {}
          @Var @interface T {}
          @Var @interface U {}
          @Not(T.class) @interface NotT {}
          interface Marked extends Type {}
          @AttrDef(name = "box") abstract static class BoxType implements Marked {
            @Wide abstract Type content();
            @Param(base = BoxType.class, names = "content", of = I64.class) abstract Optional<Type> next();
          }
          @OpDef(name = "alone") abstract static class Alone extends Operation {
            @Operand @I64 @Long64 @SignlessInteger @Base(IntegerType.class) abstract Value a();
            @Operand @Wide @Not(I64.class) @Base(FloatType.class) abstract Value b();
            @Operand @SignlessInteger @Not(I64.class) abstract Value c();
            @Operand @Base(Marked.class) @Param(base = BoxType.class, names = "content", of = F64.class) abstract Value d();
            @Property(defaultValue = "2") @Two @Range(min = 2, max = 2) @OfType(I64.class) abstract long e();
            @Property(storage = I8.class) @OfType(I8.class) abstract int f();
            @Property @Range(min = 1, max = 0) abstract List<Long> empty();
          }
          @OpDef(name = "tied") abstract static class Tied extends Operation {
            @Operand @T @Wide abstract Value a();
            @Operand @T @I64 abstract Optional<Value> b();
            @Operand @T @F64 abstract List<Value> c();
            @Operand @NotT @U @Wide abstract Value d();
            @Operand @AnyOf({T.class, U.class}) @I64 abstract Value e();
            @Operand @AnyOf({T.class, U.class}) @F64 abstract Value f();
            @Operand @Not(NotT.class) abstract Value g();
          }
          @OpDef(name = "nest", traits = {Pure.class, RecursiveEffects.class})
          abstract static class Nest extends Operation { abstract Region body(); }
          @OpDef(name = "end", traits = {Pure.class, ReturnLike.class, Terminator.class, NoMemoryEffect.class})
          abstract static class End extends Operation {}
          @OpDef(name = "divide", traits = NoMemoryEffect.class)
          abstract static class Divide extends Operation implements Speculatable {
            @Override public boolean isSpeculatable() { return false; }
          }
          @OpDef(name = "lock", traits = RecursiveEffects.class)
          abstract static class Lock extends Operation implements HasEffects {
            @Override public List<Effect> effects() { return List.of(); }
          }
        }""");
    project.compile(tool);
    assertThat(project.generated()).containsKeys("AllAloneBuilder.java", "AllTiedBuilder.java");
  }
}
