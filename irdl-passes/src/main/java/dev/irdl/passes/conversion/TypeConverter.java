package dev.irdl.passes.conversion;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.trait.FunctionLike;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Says what each type becomes: one type, several or none. A type that no rule covers stays, and the
 * latest rule that covers a type decides. It is immutable.
 */
public final class TypeConverter {
  private static final TypeConverter IDENTITY = new TypeConverter(List::of, type -> false);

  private final Function<Type, List<Type>> rules;
  private final Predicate<Type> hasRule;

  private TypeConverter(Function<Type, List<Type>> rules, Predicate<Type> hasRule) {
    this.rules = rules;
    this.hasRule = hasRule;
  }

  /** Returns the converter that changes nothing. */
  public static TypeConverter identity() {
    return IDENTITY;
  }

  /** Returns this converter with a rule that turns each type of a class into another. */
  public <T extends Type> TypeConverter mapping(
      Class<T> kind, Function<? super T, ? extends Type> rule) {
    return expanding(kind, type -> List.of(rule.apply(type)));
  }

  /**
   * Returns this converter with a rule that turns each value of a class of types into any number.
   */
  public <T extends Type> TypeConverter expanding(
      Class<T> kind, Function<? super T, List<? extends Type>> rule) {
    return new TypeConverter(
        type -> kind.isInstance(type) ? List.copyOf(rule.apply(kind.cast(type))) : convert(type),
        hasRule.or(kind::isInstance));
  }

  /** Returns the types that stand for one. */
  public List<Type> convert(Type type) {
    return rules.apply(type);
  }

  /** Returns the types that stand for several, in one list. */
  public List<Type> convertAll(List<? extends Type> types) {
    List<Type> converted = new ArrayList<>();
    for (Type type : types) {
      converted.addAll(convert(type));
    }
    return Collections.unmodifiableList(converted);
  }

  /** Returns whether a type stays as it is. */
  public boolean isLegal(Type type) {
    return convert(type).equals(List.of(type));
  }

  /**
   * Returns whether the types of an op stay as they are: those of its operands, its results and the
   * arguments of its blocks, and the stated type of a function.
   */
  public boolean hasLegalTypes(Operation op) {
    return areLegal(typesOf(op));
  }

  static List<Type> typesOf(Operation op) {
    List<Type> types = new ArrayList<>(op.getOperandTypes());
    types.addAll(op.getResultTypes());
    FunctionLike function = op.as(FunctionLike.class).orElse(null);
    if (function != null) {
      types.addAll(function.functionType().inputs());
      types.addAll(function.functionType().results());
    }
    for (Region region : op.getRegions()) {
      for (Block block : region) {
        types.addAll(block.getArgumentTypes());
      }
    }
    return types;
  }

  /** Says what a type turns into, for messages. */
  String describe(Type type) {
    return type + " turns into " + convert(type);
  }

  /**
   * Returns a type or a part of it that is yet to be converted. A type that a rule keeps as it is,
   * or makes of that very part, may hold anything.
   */
  Optional<Type> findUnconverted(Type whole) {
    Set<Attribute> entered = new HashSet<>();
    Deque<Attribute> pending = new ArrayDeque<>(List.of(whole));
    while (!pending.isEmpty()) {
      Attribute part = pending.pop();
      if (part instanceof Type type && hasRule.test(type)) {
        if (!isLegal(type) && Collections.disjoint(entered, convert(type))) {
          return Optional.of(type);
        }
      } else if (!(part instanceof TypedAttr) && entered.add(part)) {
        // The type of a constant, such as a size, is not that of any value.
        part.getDefinition().partsOf(part).forEach(pending::push);
      }
    }
    return Optional.empty();
  }

  boolean areLegal(List<Type> types) {
    for (Type type : types) {
      if (!isLegal(type)) {
        return false;
      }
    }
    return true;
  }
}
