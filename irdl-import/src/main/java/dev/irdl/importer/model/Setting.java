package dev.irdl.importer.model;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One element of an annotation.
 *
 * @param code its value, or null if that is a class for each of the rules
 */
public record Setting(String name, @Nullable CodeBlock code, List<Rule> rules) {
  public static Setting of(String name, String format, Object... arguments) {
    return new Setting(name, CodeBlock.of(format, arguments), List.of());
  }

  public static Setting ofRules(String name, List<Rule> rules) {
    return new Setting(name, null, rules);
  }
}
