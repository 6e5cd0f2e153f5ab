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

  private enum Holder {
    OP,
    PARAMETER,
    RESULT
  }

  /** An attribute's name as a hook takes it, with the hook of the dialect that it starts with. */
  private record Claim(String name, Dialect.@Nullable AttributeVerifier hook) {}

  private final Map<String, Dialect> dialects = new HashMap<>();
  private final Map<StringAttr, Claim> claims = new HashMap<>();

  DialectAttributes(List<Dialect> all) {
    for (Dialect dialect : all) {
      dialects.put(dialect.name(), dialect);
    }
  }

  void check(Operation op) {
    if (!dialects.isEmpty() && !op.getAttributes().isEmpty()) {
      checkEach(op, op.getAttributes(), Holder.OP, 0);
    }
    if (!dialects.isEmpty() && op.getRegionCount() > 0 && op.as(FunctionLike.class).isPresent()) {
      checkAll(op, FunctionLike.ARGUMENT_ATTRIBUTES, Holder.PARAMETER);
      checkAll(op, FunctionLike.RESULT_ATTRIBUTES, Holder.RESULT);
    }
  }

  private void checkAll(Operation function, String name, Holder holder) {
    if (function.getAttribute(name).orElse(null) instanceof ArrayAttr all) {
      for (int i = 0; i < all.elements().size(); i++) {
        if (all.elements().get(i) instanceof DictionaryAttr entries) {
          checkEach(function, entries, holder, i);
        }
      }
    }
  }

  private void checkEach(Operation op, DictionaryAttr entries, Holder holder, int index) {
    for (int i = 0; i < entries.names().size(); i++) {
      Claim claim = claimOn(entries.names().get(i));
      Dialect.AttributeVerifier hook = claim.hook();
      if (hook != null) {
        String name = claim.name();
        Attribute value = entries.values().get(i);
        Verification check = Verification.INSTANCE;
        switch (holder) {
          case OP -> hook.verify(op, name, value, check);
          case PARAMETER -> hook.verifyParameter(op, index, name, value, check);
          case RESULT -> hook.verifyResult(op, index, name, value, check);
        }
      }
    }
  }

  /** Hooks are looked for only now, so that a dialect that is not used loads none. */
  private Claim claimOn(StringAttr name) {
    Claim claim = claims.get(name);
    if (claim == null) {
      String text = name.value();
      int dot = text.indexOf('.');
      Dialect dialect = dot < 0 ? null : dialects.get(text.substring(0, dot));
      claim =
          new Claim(
              text,
              dialect == null ? null : dialect.find(Dialect.AttributeVerifier.class).orElse(null));
      claims.put(name, claim);
    }
    return claim;
  }
}
