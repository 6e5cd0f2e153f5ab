package dev.irdl.internal.verify;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import dev.irdl.trait.FunctionLike;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lets dialects check the attributes that have their prefix, on ops of any dialect. */
final class DialectAttributes {
  /** Checks one attribute with the hook of its dialect. */
  private interface Call {
    void run(Dialect.AttributeVerifier hook, String name, Attribute value);
  }

  private final Map<String, Dialect> dialects = new HashMap<>();

  DialectAttributes(List<Dialect> all) {
    for (Dialect dialect : all) {
      dialects.put(dialect.name(), dialect);
    }
  }

  void check(Operation op) {
    if (dialects.isEmpty() || (op.getAttributes().isEmpty() && op.getRegionCount() == 0)) {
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
        StringAttr name = entries.names().get(i);
        Dialect.AttributeVerifier hook = hookFor(name);
        if (hook != null) {
          call.run(hook, name.value(), entries.values().get(i));
        }
      }
    }
  }

  /** Hooks are looked for only now, so that a dialect that is not used loads none. */
  private Dialect.@Nullable AttributeVerifier hookFor(StringAttr name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.byteAt(i) == '.') {
        Dialect dialect = dialects.get(name.value().substring(0, name.value().indexOf('.')));
        return dialect == null ? null : dialect.find(Dialect.AttributeVerifier.class).orElse(null);
      }
    }
    return null;
  }
}
