package dev.irdl.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.attribute.StringAttr;
import dev.irdl.dialect.Context;
import dev.irdl.ir.OpDefinition;
import dev.irdl.processor.Project.Tool;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;

/** Javadoc reaches the generated API and the reference, and a user's text stays text in both. */
final class DocumentationTest {
  @TempDir static Path folder;
  private static Project project;
  private static Path say;

  @BeforeAll
  static void compileWithDoclint() throws IOException {
    project =
        new Project(folder)
            .withOptions("-Xdoclint:all/protected,-missing", "-Airdl.reference=" + folder);
    project.write(
        "talk/package-info.java",
        "/** Ops that <b>speak</b>. */ " + Sources.dialect("talk", "talk"));
    project.writeClass(
        "talk.Tone",
        """
        /** How it sounds. */
        @EnumDef public enum Tone {
          /** Quiet | calm. */ @Case(name = "*/ `soft` | $L") SOFT,
          /** Loud. */ LOUD
        }""");
    project.writeClass(
        "talk.Word",
        "/** A short integer. */ @AnyOf({I8.class, I16.class}) public @interface Word {}");
    project.writeClass(
        "talk.VoiceType",
        """
        /** A voice. */
        @AttrDef(name = "voice") public abstract class VoiceType implements Type {
          /** Returns the pitch, in {@code Hz}. */ public abstract long pitch();

          /**
           * Returns a {@link VoiceType} as deep as a {@link UUID} is long.
           *
           * @param depth how deep
           * @return the voice
           * @throws NoSuchElementException never
           * @see Tone#SOFT
           */
          @Factory public static VoiceType bass(long depth) { return Talk.voiceType(-depth); }
        }""");
    say =
        project.writeClass(
            "talk.Say",
            """
        /**
         * Says $1 *aloud* if a &lt; b, like a {@link List}.
         *
         * <p># Not a heading, [nor](a link). <pre>{@code
         * talk.say %0 : i8
         * }</pre>
         *
         * @see Optional
         */
        @OpDef(name = "say$", format = "$word attr-dict `:` type($word)")
        public abstract class Say extends Operation {
          /** The word, or {@code a | b}.
           *
           * <p>Lists are fine:
           * <ul><li>one</ul>
           */
          @Operand @Word public abstract Value word();
          /** What comes first. */
          @Property(name = "*/ \\"$S\\"", defaultValue = "\\"); */ \\\\u000a\\n$T | <b>") public abstract String firstToken();
          /** How to say it. */
          @Property(defaultValue = "loud") public abstract Tone tone();
        }""");
    project.compile(Tool.JAVAC);
  }

  @Test
  void javadocReachesTheFacadeAndTheBuilder() throws IOException {
    assertThat(project.generated().get("Talk.java"))
        .contains(
            "Ops that <b>speak</b>.",
            "Says $1 *aloud* if a &lt; b, like a {@code List}.",
            "@param word the word, or {@code a | b}.",
            "@param pitch the pitch, in {@code Hz}.",
            "@param depth how deep");
    assertThat(project.generated().get("SayBuilder.java")).contains("How to say it.");
  }

  @Test
  void namesAndStringsReachTheDefinitionUnchanged() throws IOException {
    try (URLClassLoader loader = project.load()) {
      OpDefinition op = Context.discover(loader).findOp("talk.say$").orElseThrow();
      assertThat(op.signature().member("*/ \"$S\"").defaultValue())
          .isEqualTo(StringAttr.of("\"); */ \\u000a\n$T | <b>"));
    }
  }

  @Test
  void theReferenceIsMarkdownInWhichTextStaysText() {
    assertThat(folder.resolve("talk.md"))
        .hasSameTextualContentAs(
            Path.of("src/test/resources/talk.md"), java.nio.charset.StandardCharsets.UTF_8);
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_23)
  void markdownCommentsReachTheFacadeAndTheReference() throws IOException {
    Project modern =
        new Project(folder.resolve("modern"))
            .withOptions("-Xdoclint:all/protected,-missing", "-Airdl.reference=" + folder);
    modern.writeDialect("md");
    modern.writeClass(
        "md.Less",
        """

        /// Tests `a < b`, **unlike** a [List].
        ///
        ///     md.less @f
        @OpDef(name = "less") public abstract class Less extends Operation {}""");
    modern.compile(Tool.JAVAC);
    assertThat(modern.generated().get("Md.java"))
        .contains("Tests {@code a < b}, <b>unlike</b> a {@code List}.");
    assertThat(folder.resolve("md.md"))
        .content()
        .contains("Tests `a < b`, **unlike** a `List`.\n\n```\nmd.less @f\n```");
  }

  @Test
  void aPartialRecompileLeavesTheReferenceWhole() throws IOException {
    Project again =
        new Project(folder.resolve("again"))
            .dependingOn(project.classes())
            .withOptions("-Airdl.reference=" + folder);
    String before = Files.readString(folder.resolve("talk.md"));
    assertThat(again.compile(Tool.JAVAC, List.of(say))).contains("is left as it is");
    assertThat(folder.resolve("talk.md")).content().isEqualTo(before);
  }
}
