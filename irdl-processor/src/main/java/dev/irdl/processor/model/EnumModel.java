package dev.irdl.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * An enum with an {@code @EnumDef}.
 *
 * @param element its class
 * @param name the name of its attribute, or the empty string if it is stored as an integer
 * @param format the format of that attribute, or the empty string for the usual one
 * @param doc its Javadoc
 * @param width the width of that integer
 * @param isQuoted whether a case, or several flags, are written as a string
 * @param flags how a set is written, or null if the constants are not flags
 * @param cases its constants
 */
public record EnumModel(
    TypeElement element,
    String name,
    String format,
    String doc,
    int width,
    boolean isQuoted,
    @Nullable Flags flags,
    List<Constant> cases) {
  /**
   * How a set of flags is written.
   *
   * @param separator what stands between flags
   * @param none the keyword of the empty set
   * @param all the keyword of the full set, or the empty string
   * @param groups the groups, by the names of their fields
   */
  public record Flags(String separator, String none, String all, List<Group> groups) {}

  /**
   * A keyword for several flags.
   *
   * @param javaName the name of the static field that holds them
   * @param keyword how it is written
   * @param doc its Javadoc
   */
  public record Group(String javaName, String keyword, String doc) {}

  /**
   * One constant.
   *
   * @param javaName its name in Java
   * @param keyword how it is written
   * @param number how it is stored
   * @param isStated whether a {@code @Case} gives that number. If not it follows from the order,
   *     which is sure only for an enum that is being compiled: ECJ lists those of a class file by
   *     name.
   * @param doc its Javadoc
   */
  public record Constant(
      String javaName, String keyword, long number, boolean isStated, String doc) {}

  /** Returns the Java type of a member that holds this enum. */
  public TypeName valueType() {
    return flags == null
        ? ClassName.get(element)
        : ParameterizedTypeName.get(ClassName.get(Set.class), ClassName.get(element));
  }
}
