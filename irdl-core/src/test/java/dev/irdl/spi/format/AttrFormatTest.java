package dev.irdl.spi.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.Types;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.storage.Storages;
import dev.irdl.spi.syntax.AttrSyntax;
import dev.irdl.text.IrParser;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttrFormatTest {
  /** A type with the parameter {@code a}, and {@code b} if its format mentions that. */
  private static final class Pair extends ParametricDefinition {
    private final String format;

    Pair(String format) {
      super("t.p", true, "", format.contains("$b") ? List.of("a", "b") : List.of("a"));
      this.format = format;
    }

    @Override
    protected Signature declare() {
      Signature.Builder members = Signature.builder();
      for (String name : parameterNames()) {
        members.add(
            Member.of(MemberKind.PARAMETER, name)
                .arity(name.equals("a") ? Arity.SINGLE : Arity.OPTIONAL)
                .storage(Storages.ofLong(Types.I64)));
      }
      return members.build();
    }

    @Override
    protected AttrSyntax declareSyntax() {
      AttrFormat.check(format, signature(), false);
      return new AttrFormat(this, signature(), format, false);
    }
  }

  /** But for the last two, where its text would not read back, these are what MLIR prints. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      `<` `(` $a `)` ` ` `k` `>`;           !t.p<(1) k>
      `<` `k` ` ` $a `>`;                   !t.p<k  1>
      `(` $a `)` `[` $b `]`;                !t<p(1) [2]>
      `<` $a `>` `<` $b `>`;                !t<p<1> <2>>
      `<` $a `<` $b `>` `>`;                !t.p<1<2>>
      `<` $a $b `>`;                        !t.p<1>
      `<` $a (`,` $b^):(`no`)? `k` `>`;     !t.p<1 no k>
      `<` $a `[` (`]`):($b^ `]`)? `k` `>`;  !t.p<1[2] k>
      `<` $a `[` (`]`):($b^ `]`)? `k` `>`;  !t.p<1[] k>
      `<` (`(` $b^ `)`)? $a `>`;            !t.p<(2)1>
      `<` (`(` $b^ `)`)? $a `>`;            !t.p<1>
      `<` (`k` $b^)? $a `>`;                !t.p<k 2 1>
      `<` (`k` $b^ `/`)? `/` $a `>`;        !t.p<k 2 / / 1>
      """)
  void spacing(String format, String text) {
    Context context = Context.of(Dialect.of("t", List.of(), List.of(new Pair(format))));
    assertThat(IrParser.of(context).parseType(text)).hasToString(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      `(` $a `)`;           (
      `by` $a;              by
      `<` $a `>`;           ''
      `by` $a (`to` $b^)?;  ''
      `by` $a $b;           ''
      `,` $a;               ''
      (`to` $b^)? `by` $a;  ''
      """)
  void textIsBareOnlyIfItsStartAndEndAreClear(String format, String starts) {
    assertThat(String.join(" ", new Pair(format).bareStarts())).isEqualTo(starts);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      `<` $b $a `>`;      may be absent, and this starts the same way
      `<` `x` `` $a `>`;  would run into the word before it
      `<` $a $a `>`;      is in the format twice
      `<` $b `>`;         the format omits parameter 'a'
      `<` ($a^)? `>`;     is required, so it cannot be in an optional part
      $a attr-dict;       can stand only once, in the format of an op
      """)
  void aFormatThatCannotReadItsTextIsRefused(String format, String message) {
    assertThatThrownBy(() -> new Pair(format).syntax())
        .isInstanceOf(FormatException.class)
        .hasMessageContaining(message);
  }
}
