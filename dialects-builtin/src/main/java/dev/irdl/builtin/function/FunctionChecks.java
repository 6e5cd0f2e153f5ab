package dev.irdl.builtin.function;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Verification;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.symbol.Symbol;
import dev.irdl.trait.FunctionLike;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Checks that a {@link FunctionLike} op, and its calls and returns, agree with its type. */
public final class FunctionChecks {
  private FunctionChecks() {}

  /**
   * Fails unless the entry block, if there is one, has an argument for each parameter, and the
   * attributes of parameters and results are as many as those and each have a dialect's prefix.
   */
  public static void verifySignature(Operation op, Verification check) {
    FunctionLike function = op.as(FunctionLike.class).orElseThrow();
    FunctionType type = function.functionType();
    verifyAttributes(
        op, FunctionLike.ARGUMENT_ATTRIBUTES, type.inputs().size(), "parameter", check);
    verifyAttributes(op, FunctionLike.RESULT_ATTRIBUTES, type.results().size(), "result", check);
    if (!function.body().isEmpty()) {
      requireTypes(
          function.body().getEntry().getArguments(), "entry argument", type.inputs(), op, check);
    }
  }

  /**
   * Fails unless there is one value of each type that a function states.
   *
   * @param noun what the message calls a value, such as "operand"
   * @param stated the function's parameter types or its result types
   * @param function the function, which the message names
   */
  public static void requireTypes(
      List<? extends Value> values,
      String noun,
      List<Type> stated,
      Operation function,
      Verification check) {
    if (values.size() != stated.size()) {
      throw check.error(
          "has %s %s%s, but the type of %s calls for %s",
          values.size(), noun, values.size() == 1 ? "" : "s", nameOf(function), stated.size());
    }
    for (int i = 0; i < values.size(); i++) {
      Type actual = values.get(i).getType();
      if (!actual.equals(stated.get(i))) {
        throw check.error(
            "%s #%s is %s, but the type of %s calls for %s",
            noun, i, actual, nameOf(function), stated.get(i));
      }
    }
  }

  private static String nameOf(Operation function) {
    return Symbol.nameOf(function)
        .map(name -> SymbolRefAttr.of(List.of(name)).toString())
        .orElse("the function");
  }

  private static void verifyAttributes(
      Operation op, String property, int count, String noun, Verification check) {
    if (op.getAttribute(property).isEmpty()) {
      return;
    }
    List<DictionaryAttr> dictionaries = dictionaries(op, property, count);
    check.require(
        dictionaries.size() == count,
        "needs one dictionary of attributes for each %s, which makes %s, but has %s",
        noun,
        count,
        dictionaries.size());
    for (DictionaryAttr dictionary : dictionaries) {
      for (StringAttr name : dictionary.names()) {
        check.require(
            name.value().contains("."),
            "can give a %s only attributes with a dialect's prefix, which %s lacks",
            noun,
            name);
      }
    }
  }

  /** Returns the dictionaries in a property, or some empty ones if the op lacks it. */
  static List<DictionaryAttr> dictionaries(Operation op, String property, int countIfAbsent) {
    Attribute stored = op.getAttribute(property).orElse(null);
    if (stored == null) {
      return Collections.nCopies(countIfAbsent, DictionaryAttr.EMPTY);
    }
    List<DictionaryAttr> dictionaries = new ArrayList<>();
    for (Attribute element : stored.getParameters()) {
      if (element instanceof DictionaryAttr dictionary) {
        dictionaries.add(dictionary);
      }
    }
    if (!(stored instanceof ArrayAttr array) || array.elements().size() != dictionaries.size()) {
      throw new InvalidIrException("needs an array of dictionaries as '" + property + "'");
    }
    return Collections.unmodifiableList(dictionaries);
  }
}
