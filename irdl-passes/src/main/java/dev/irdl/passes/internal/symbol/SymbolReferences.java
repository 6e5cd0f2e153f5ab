package dev.irdl.passes.internal.symbol;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.spi.attribute.OpaqueAttr;
import dev.irdl.spi.attribute.OpaqueType;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.symbol.HoldsSymbols;
import dev.irdl.symbol.SymbolTables;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the symbols that ops refer to, at any depth of their attributes and types. */
public final class SymbolReferences {
  private static final Pattern NAME_IN_TEXT = Pattern.compile("@(?:([\\w$.]++)|\"([^\"]*+)\")");

  private final Map<Attribute, List<SymbolRefAttr>> known = new HashMap<>();
  private final SymbolTables tables = new SymbolTables();

  /**
   * Visits the symbol of each reference that an op makes in a table, and the tables on the way to
   * it. It does not look at the ops within that op.
   */
  public void forEachTarget(Operation op, Operation table, Consumer<Operation> visitor) {
    for (Attribute attribute : attributesOf(op)) {
      for (SymbolRefAttr reference : known.computeIfAbsent(attribute, SymbolReferences::within)) {
        resolve(reference, table, visitor);
        // In some dialects a table's own attributes name symbols inside it, and in others beside
        // it.
        if (!op.equals(table) && op.hasTrait(HoldsSymbols.class)) {
          resolve(reference, op, visitor);
        }
      }
    }
  }

  private void resolve(SymbolRefAttr reference, Operation table, Consumer<Operation> visitor) {
    Operation at = table;
    for (StringAttr name : reference.path()) {
      at = at.hasTrait(HoldsSymbols.class) ? tables.of(at).lookup(name).orElse(null) : null;
      if (at == null) {
        return;
      }
      visitor.accept(at);
    }
  }

  private static List<Attribute> attributesOf(Operation op) {
    List<Attribute> attributes = new ArrayList<>(op.getAttributes().values());
    if (!op.getDefinition().isRegistered()) {
      attributes.add(op.getProperties());
    }
    for (Member property : op.getDefinition().signature().members(MemberKind.PROPERTY)) {
      Attribute value = op.getStored(property);
      if (value != null) {
        attributes.add(value);
      }
    }
    attributes.addAll(op.getResultTypes());
    for (Region region : op.getRegions()) {
      for (Block block : region) {
        attributes.addAll(block.getArgumentTypes());
      }
    }
    return attributes;
  }

  private static List<SymbolRefAttr> within(Attribute root) {
    List<SymbolRefAttr> found = new ArrayList<>();
    Set<Attribute> seen = new HashSet<>(List.of(root));
    Deque<Attribute> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      Attribute attribute = pending.pop();
      if (attribute instanceof SymbolRefAttr reference) {
        found.add(reference);
      } else if (attribute instanceof OpaqueAttr || attribute instanceof OpaqueType) {
        addNamesIn(attribute.toString(), found);
      }
      for (Attribute part : attribute.getParameters()) {
        if (seen.add(part)) {
          pending.push(part);
        }
      }
    }
    return found;
  }

  /** The text of an unknown dialect may mean a symbol wherever it seems to name one. */
  private static void addNamesIn(String text, List<SymbolRefAttr> found) {
    Matcher matcher = NAME_IN_TEXT.matcher(text);
    List<StringAttr> path = new ArrayList<>();
    while (matcher.find()) {
      path.add(StringAttr.of(matcher.group(matcher.group(1) != null ? 1 : 2)));
      if (!text.startsWith("::@", matcher.end())) {
        found.add(SymbolRefAttr.of(path));
        path.clear();
      }
    }
  }
}
