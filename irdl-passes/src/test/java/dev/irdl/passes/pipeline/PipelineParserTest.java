package dev.irdl.passes.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.ir.Operation;
import dev.irdl.pass.Option;
import dev.irdl.pass.OptionValues;
import dev.irdl.pass.Pass;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PipelineParserTest {
  private static final Option<String> LABEL = Option.text("label", "none", "");
  private static final Option<Boolean> LOUD = Option.flag("loud", false, "");
  private static final PassRegistry REGISTRY =
      PassRegistry.discover().with(new Echo(OptionValues.defaults()));

  private record Echo(OptionValues values) implements Pass {
    @Override
    public String name() {
      return "echo";
    }

    @Override
    public String description() {
      return values.get(LABEL) + "/" + values.get(LOUD);
    }

    @Override
    public List<Option<?>> options() {
      return List.of(LABEL, LOUD);
    }

    @Override
    public Pass configure(OptionValues given) {
      return new Echo(given);
    }

    @Override
    public void run(Operation op) {}
  }

  @Test
  void theStockPassesAreDiscovered() {
    assertThat(PassRegistry.discover().passes())
        .extracting(Pass::name)
        .containsExactly(
            "canonicalize",
            "cse",
            "eliminate-redundant-reads",
            "inline",
            "int-range-optimizations",
            "loop-invariant-code-motion",
            "mem2reg",
            "remove-dead-values",
            "sccp",
            "strip-debuginfo",
            "symbol-dce");
  }

  @Test
  void twoPassesCannotShareAName() {
    assertThatThrownBy(() -> REGISTRY.with(Pass.of("cse", op -> {})))
        .hasMessage("two different passes are named 'cse'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ''                                 | any()
      cse,inline                         | any(cse,inline)
      a.b()                              | a.b()
      a.b ( cse , c.d( echo{loud} ) )    | a.b(cse,c.d(echo))
      a.b(cse),any(cse)                  | any(a.b(cse),any(cse))
      """)
  void readsNesting(String text, String shape) {
    assertThat(REGISTRY.parse(text)).hasToString(shape);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      echo{}                      | none/false
      echo{loud}                  | none/true
      echo{ loud=0  label=a,b }   | a,b/false
      echo{label="a } b" loud}    | a } b/true
      echo{label='say "x"'}       | say "x"/false
      echo{label={a{b c}}}        | a{b c}/false
      echo{label=x.y(z{k=1})}     | x.y(z{k=1})/false
      """)
  void readsOptions(String text, String values) {
    assertThat(((Pipeline.Run) REGISTRY.parse(text).steps().get(0)).pass().description())
        .isEqualTo(values);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      a.b(canonicalise)                  | 5  | unknown pass 'canonicalise'; did you mean 'canonicalize'?
      a.b(cse                            | 8  | expected ',' or ')', but found the end
      cse)                               | 4  | expected ',' or the end, but found ')'
      cse,,cse                           | 5  | expected the name of a pass or an op
      cse inline                         | 5  | expected ','
      module(cse)                        | 1  | write it with its dialect
      echo(loud)                         | 1  | the options of a pass go in braces
      echo{lable=x}                      | 6  | has no option 'lable'; did you mean 'label'?
      echo{loud loud}                    | 11 | option 'loud' is given twice
      echo{loud=very}                    | 11 | must be true or false, but is 'very'
      echo{label="open}                  | 12 | is never closed
      echo{loud                          | 10 | expected the name of an option or '}'
      inline{max-iterations=0}           | 23 | must be a whole number from 1
      inline{max-iterations=99999999999} | 23 | must be a whole number from 1
      canonicalize{region-simplify=all}  | 30 | must be one of disabled, normal
      """)
  void locatesAMistake(String text, int column, String part) {
    assertThatThrownBy(() -> REGISTRY.parse(text))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageStartingWith("<pipeline>:1:" + column + ": error: ")
        .hasMessageContaining(part);
  }

  @Test
  void countsLines() {
    assertThatThrownBy(() -> REGISTRY.parse("a.b(\n  cse,\n  ces)"))
        .hasMessageStartingWith("<pipeline>:3:3:");
  }

  @Test
  void refusesEndlessNesting() {
    assertThatThrownBy(() -> REGISTRY.parse("any(".repeat(100_000)))
        .hasMessageContaining("nested more than 100 deep");
  }
}
