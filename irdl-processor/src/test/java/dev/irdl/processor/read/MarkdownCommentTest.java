package dev.irdl.processor.read;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A Markdown comment becomes Javadoc that says the same. */
final class MarkdownCommentTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          a < b && List<T> &amp; me@home  => a &lt; b &amp;&amp; List&lt;T&gt; &amp; me&#64;home
          `a * b` or ``a ` b``            => {@code a * b} or {@code a ` b}
          `{ <x>` and `*/`                => <code>{ &lt;x&gt;</code> and <code>*/</code>
          *one*, __two__, ***three***     => <em>one</em>, <b>two</b>, <b><em>three</em></b>
          **bold `a**b` *too* here**      => <b>bold {@code a**b} <em>too</em> here</b>
          a * b * c, sym_name_x, \\*d\\*  => a * b * c, sym_name_x, *d*
          [List], [it][Map#get(Object)]   => {@link List}, {@link Map#get(Object) it}
          a[i] in [0, n]                  => a[i] in [0, n]
          [A `b`](https://example.org/c_(d)) => <a href="https://example.org/c_(d)">A {@code b}</a>
          {@code a_b_ *c*} stays          => {@code a_b_ *c*} stays
          """)
  void spans(String markdown, String javadoc) {
    assertThat(MarkdownComment.toJavadoc(markdown)).isEqualTo(javadoc);
  }

  @Test
  void blocks() {
    assertThat(
            MarkdownComment.toJavadoc(
                """
                Calls, as [the site] says, at most
                64. times.

                ## Example
                ```mlir
                func.call @f() {
                  <*a*>
                ```
                - one,
                  wrapped
                  1. inner
                - two

                > Quoted.

                a | b
                --|--

                [the site]: https://example.org
                @param <T> the `type`
                @return a _value_
                """))
        .isEqualTo(
            """
            Calls, as <a href="https://example.org">the site</a> says, at most
            64. times.

            <p><b>Example</b>

            <pre>
            func.call &#64;f() {
              &lt;*a*&gt;
            </pre>

            <ul>
            <li>one,
            wrapped

            <ol>
            <li>inner
            </ol>
            <li>two
            </ul>

            <p>Quoted.

            <pre>
            a | b
            --|--
            </pre>

            @param <T> the {@code type}
            @return a <em>value</em>""");
  }
}
