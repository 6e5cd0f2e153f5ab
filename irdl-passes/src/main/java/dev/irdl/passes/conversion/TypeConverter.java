package dev.irdl.passes.conversion;

import dev.irdl.attribute.Type;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.trait.FunctionLike;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * Says what each type becomes: one type, several or none. A type that no rule covers stays, and the
 * latest rule that covers a type decides. It is immutable.
 */
public final class TypeConverter {
  private static final TypeConverter IDENTITY = new TypeConverter(List::of);

  private final Function<Type, List<Type>> rules;

  private TypeConverter(Function<Type, List<Type>> rules) {
    this.rules = rules;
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
        type -> kind.isInstance(type) ? List.copyOf(rule.apply(kind.cast(type))) : convert(type));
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
    boolean legal = areLegal(op.getOperandTypes()) && areLegal(op.getResultTypes());
    if (op instanceof FunctionLike function) {
      legal &=
          areLegal(function.functionType().inputs()) && areLegal(function.functionType().results());
    }
    for (Region region : op.getRegions()) {
      for (Block block : region) {
        legal &= areLegal(block.getArgumentTypes());
      }
    }
    return legal;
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
