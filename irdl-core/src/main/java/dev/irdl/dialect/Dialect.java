package dev.irdl.dialect;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.dialect.ParametricDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.IntStream;

/**
 * A named set of ops, types and attributes. The processor generates one for each
 * {@code @DialectDef}, and lists it for {@link ServiceLoader}. A definition is loaded only when it
 * is first asked for.
 */
public abstract class Dialect {
  static final String BUILTIN = "builtin";

  private final String name;
  private final List<String> opNames;
  private final Map<String, Integer> opIndices;
  private final Map<String, Integer> attrIndices;
  private final Map<String, String> keywords;

  /**
   * A hook that checks the attributes whose names have the dialect's prefix, such as {@code
   * gpu.kernel}, on ops of any dialect. It runs where IR is verified with a {@link Context} that
   * has the dialect, as the parser does.
   */
  public interface AttributeVerifier {
    /** Checks an attribute of an op, given its name with the prefix. */
    void verify(Operation op, String name, Attribute value, Verification check);

    /** Checks an attribute of a function's parameter. */
    default void verifyParameter(
        Operation function, int index, String name, Attribute value, Verification check) {}

    /** Checks an attribute of a function's result. */
    default void verifyResult(
        Operation function, int index, String name, Attribute value, Verification check) {}
  }

  /**
   * A hook for a dialect whose text was stored before it was registered. Where unregistered
   * dialects are allowed, what MLIR reads only by dropping or ignoring a part is then kept whole:
   *
   * <ul>
   *   <li>A type or an attribute with text after what its syntax reads is read as unregistered.
   *   <li>So is an op in generic form that holds one, whose properties and attributes disagree, or
   *       that has several values for a single operand, or flags beyond their width.
   *   <li>An integer parameter may be {@code true} or {@code false}, and an unsigned one negative.
   * </ul>
   */
  public static class Leniency {
    /** Creates the hook. */
    public Leniency() {}

    /**
     * Returns whether one more op in generic form is to be read as unregistered. The op has not
     * been verified, so any of its members may be missing or of the wrong kind.
     */
    public boolean keepsUnregistered(Operation op) {
      return false;
    }
  }

  /**
   * Creates a dialect.
   *
   * @param name the prefix
   * @param opNames the ops' names without the prefix
   * @param attrNames the names of types after a {@code !}, and of attributes after a {@code #}
   * @param keywords for each bare word, the entry of {@code attrNames} that parses it
   */
  protected Dialect(
      String name, List<String> opNames, List<String> attrNames, Map<String, String> keywords) {
    this.name = name;
    this.opNames = List.copyOf(opNames);
    this.opIndices = indicesOf(opNames);
    this.attrIndices = indicesOf(attrNames);
    this.keywords = Map.copyOf(keywords);
  }

  private static Map<String, Integer> indicesOf(List<String> names) {
    Map<String, Integer> indices = new HashMap<>();
    for (String each : names) {
      if (indices.put(each, indices.size()) != null) {
        throw new IllegalArgumentException("a dialect cannot define '" + each + "' twice");
      }
    }
    return indices;
  }

  /**
   * Returns a dialect of definitions that were made at run time. Their names must have its prefix.
   */
  public static Dialect of(
      String name,
      List<OpDefinition> ops,
      List<? extends ParametricDefinition> attrs,
      Object... hooks) {
    List<Object> hookList = List.of(hooks);
    List<OpDefinition> opList = List.copyOf(ops);
    List<ParametricDefinition> attrList = List.copyOf(attrs);
    List<String> opNames = opList.stream().map(op -> withoutPrefix(name, op.name())).toList();
    List<String> attrNames =
        attrList.stream()
            .map(attr -> (attr.isType() ? "!" : "#") + withoutPrefix(name, attr.name()))
            .toList();
    return new Dialect(name, opNames, attrNames, Map.of()) {
      @Override
      protected OpDefinition loadOp(int index) {
        return opList.get(index);
      }

      @Override
      protected ParametricDefinition loadAttr(int index) {
        return attrList.get(index);
      }

      @Override
      protected List<?> hooks() {
        return hookList;
      }
    };
  }

  private static String withoutPrefix(String dialect, String fullName) {
    if (!fullName.startsWith(dialect + ".")) {
      throw new IllegalArgumentException(
          "'" + fullName + "' does not belong to dialect '" + dialect + "'");
    }
    return fullName.substring(dialect.length() + 1);
  }

  /** Returns the op at an index of the names that the constructor was given. */
  protected abstract OpDefinition loadOp(int index);

  /** Returns the type or attribute at an index of the names that the constructor was given. */
  protected abstract ParametricDefinition loadAttr(int index);

  /** Returns the prefix. */
  public final String name() {
    return name;
  }

  /**
   * Returns the other dialects whose ops, types or attributes this one's definitions name. A {@link
   * Context} that has this dialect has those too.
   */
  public List<Dialect> dependencies() {
    return List.of();
  }

  /**
   * Returns the objects that {@link #find} searches, which {@code @DialectDef(hooks = ...)} lists.
   */
  protected List<?> hooks() {
    return List.of();
  }

  /**
   * Returns the first of the dialect's hooks that is of a class, such as {@link AttributeVerifier}.
   */
  public final <H> Optional<H> find(Class<H> kind) {
    for (Object hook : hooks()) {
      if (kind.isInstance(hook)) {
        return Optional.of(kind.cast(hook));
      }
    }
    return Optional.empty();
  }

  /**
   * Returns whether ops, types and attributes with this dialect's prefix that it does not define
   * are read as unregistered ones, rather than refused.
   */
  public boolean allowsUndefined() {
    return false;
  }

  /** Returns the names of the ops, without the prefix. */
  public final List<String> opNames() {
    return opNames;
  }

  /** Returns the definitions of all ops. */
  public final List<OpDefinition> ops() {
    return IntStream.range(0, opNames.size()).mapToObj(this::loadOp).toList();
  }

  /**
   * Returns the definitions of all types and attributes. The builtin dialect's include those that
   * core implements, such as {@code integer}.
   */
  public final List<AttrDefinition> typesAndAttributes() {
    List<AttrDefinition> all = new ArrayList<>();
    for (int i = 0; i < attrIndices.size(); i++) {
      all.add(loadAttr(i));
    }
    all.addAll(inCore());
    return List.copyOf(all);
  }

  private List<AttrDefinition> inCore() {
    return name.equals(BUILTIN) ? CoreDefinitions.ALL : List.of();
  }

  /** Returns an op by its name without the prefix. */
  public final Optional<OpDefinition> findOp(String opName) {
    int index = opIndices.getOrDefault(opName, -1);
    return index < 0 ? Optional.empty() : Optional.of(loadOp(index));
  }

  /** Returns the place of an op among {@link #opNames}, or -1 if it is not this dialect's. */
  public final int indexOf(OpDefinition op) {
    int index = opIndices.getOrDefault(op.name().substring(op.name().indexOf('.') + 1), -1);
    return index >= 0 && loadOp(index).equals(op) ? index : -1;
  }

  /** Returns a type by its name without the prefix. */
  public final Optional<AttrDefinition> findType(String typeName) {
    return findDefinition(typeName, true);
  }

  /** Returns an attribute by its name without the prefix. */
  public final Optional<AttrDefinition> findAttribute(String attributeName) {
    return findDefinition(attributeName, false);
  }

  private Optional<AttrDefinition> findDefinition(String localName, boolean isType) {
    int index = attrIndices.getOrDefault((isType ? "!" : "#") + localName, -1);
    return index >= 0
        ? Optional.of(loadAttr(index))
        : inCore().stream()
            .filter(each -> each.isType() == isType && each.name().equals(name + "." + localName))
            .findFirst();
  }

  final Optional<ParametricDefinition> findKeyword(String keyword) {
    int index = attrIndices.getOrDefault(keywords.getOrDefault(keyword, ""), -1);
    return index < 0 ? Optional.empty() : Optional.of(loadAttr(index));
  }

  /**
   * Returns whether another object stands for the same definitions, as two of one generated class
   * do.
   */
  final boolean isSameAs(Dialect other) {
    return this == other || (getClass() == other.getClass() && !getClass().isAnonymousClass());
  }

  @Override
  public final String toString() {
    return name;
  }
}
