package dev.irdl.internal.verify;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import dev.irdl.trait.FunctionLike;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lets dialects check the attributes that have their prefix, on ops of any dialect. */
final class DialectAttributes {
  /** Checks one attribute with the hook of its dialect. */
  private interface Call {
    void run(Dialect.AttributeVerifier hook, String name, Attribute value);
  }

  private final Map<String, Dialect.AttributeVerifier> hooks = new HashMap<>();

  DialectAttributes(List<Dialect> dialects) {
    for (Dialect dialect : dialects) {
      dialect
          .find(Dialect.AttributeVerifier.class)
          .ifPresent(hook -> hooks.put(dialect.name(), hook));
    }
  }

  void check(Operation op) {
    if (hooks.isEmpty()) {
      return;
    }
    Verification check = Verification.INSTANCE;
    checkEach(op.getAttributes(), (hook, name, value) -> hook.verify(op, name, value, check));
    if (op.getRegionCount() == 0 || op.as(FunctionLike.class).isEmpty()) {
      return;
    }
    List<Attribute> parameters = dictionaries(op, FunctionLike.ARGUMENT_ATTRIBUTES);
    for (int i = 0; i < parameters.size(); i++) {
      int index = i;
      checkEach(
          parameters.get(i),
          (hook, name, value) -> hook.verifyParameter(op, index, name, value, check));
    }
    List<Attribute> results = dictionaries(op, FunctionLike.RESULT_ATTRIBUTES);
    for (int i = 0; i < results.size(); i++) {
      int index = i;
      checkEach(
          results.get(i), (hook, name, value) -> hook.verifyResult(op, index, name, value, check));
    }
  }

  private static List<Attribute> dictionaries(Operation function, String name) {
    return function.getAttribute(name).orElse(null) instanceof ArrayAttr all
        ? all.elements()
        : List.of();
  }

  private void checkEach(Attribute attributes, Call call) {
    if (attributes instanceof DictionaryAttr entries) {
      for (int i = 0; i < entries.names().size(); i++) {
        String name = entries.names().get(i).value();
        Dialect.AttributeVerifier hook =
            hooks.get(name.substring(0, Math.max(name.indexOf('.'), 0)));
        if (hook != null) {
          call.run(hook, name, entries.values().get(i));
        }
      }
    }
  }
}
