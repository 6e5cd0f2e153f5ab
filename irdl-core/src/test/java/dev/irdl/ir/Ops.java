package dev.irdl.ir;

import dev.irdl.attribute.Types;
import dev.irdl.dialect.Context;
import dev.irdl.text.IrParser;
import java.util.ArrayList;
import java.util.List;

/** Unregistered ops for tests of the IR's structure. */
public final class Ops {
  public static final IrParser PARSER = IrParser.of(Context.of().allowingUnregistered());

  private Ops() {}

  public static Operation op(String name, Value... operands) {
    return OperationState.of(OpDefinition.unregistered("t." + name))
        .operands(List.of(operands))
        .resultTypes(List.of(Types.I32))
        .create();
  }

  public static Operation holding(Block block) {
    return OperationState.of(OpDefinition.unregistered("t.holder"))
        .regions(List.of(new Region(block)))
        .create();
  }

  public static Operation find(Operation root, String name) {
    return Walk.preOrder(root).stream()
        .filter(op -> op.getName().equals("t." + name))
        .findFirst()
        .orElseThrow();
  }

  public static List<String> names(Iterable<Operation> ops) {
    List<String> names = new ArrayList<>();
    ops.forEach(op -> names.add(op.getName().substring(2)));
    return names;
  }
}
