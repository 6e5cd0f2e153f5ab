package dev.irdl.passes.conversion;

import dev.irdl.attribute.Type;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Value;
import java.util.ArrayList;
import java.util.List;

/** Replaces a {@link Splittable} op with one copy for each part of its values. */
final class Splitting {
  private Splitting() {}

  static boolean apply(Operation op, Splittable splittable, ConversionRewriter rewriter) {
    if (op.getRegionCount() + op.getSuccessorCount() > 0) {
      return rewriter.decline("an op with regions or successors cannot be split");
    }
    TypeConverter types = rewriter.types();
    List<Type> divided = new ArrayList<>(op.getResultTypes());
    for (int i = 0; i < op.getOperandCount(); i++) {
      Type type = op.getOperand(i).getType();
      if (!splittable.sharesOperand(i)) {
        divided.add(type);
      } else if (!types.isLegal(type)) {
        return rewriter.decline("all parts share operand #" + i + ", but " + types.describe(type));
      }
    }
    int count = divided.isEmpty() ? 1 : types.convert(divided.get(0)).size();
    for (Type type : divided) {
      List<Type> parts = types.convert(type);
      if (parts.size() != count) {
        return rewriter.decline(types.describe(divided.get(0)) + ", but " + types.describe(type));
      }
      if (!parts.stream().allMatch(splittable::acceptsPart)) {
        return rewriter.decline(types.describe(type) + ", which it cannot work on part by part");
      }
    }
    List<Operation> copies = copies(op, splittable, count, rewriter);
    List<Value> results = new ArrayList<>();
    for (int i = 0; i < op.getResultCount(); i++) {
      for (Operation copy : copies) {
        results.add(copy.getResult(i));
      }
    }
    rewriter.replace(op, results);
    return true;
  }

  private static List<Operation> copies(
      Operation op, Splittable splittable, int count, ConversionRewriter rewriter) {
    List<List<Value>> parts = op.getOperands().stream().map(rewriter::parts).toList();
    List<Operation> copies = new ArrayList<>();
    for (int part = 0; part < count; part++) {
      List<Value> operands = new ArrayList<>();
      for (int i = 0; i < parts.size(); i++) {
        operands.add(parts.get(i).get(splittable.sharesOperand(i) ? 0 : part));
      }
      List<Type> results = new ArrayList<>();
      for (Type type : op.getResultTypes()) {
        results.add(rewriter.types().convert(type).get(part));
      }
      copies.add(
          rewriter.insert(
              OperationState.like(op).operands(operands).resultTypes(results).create()));
    }
    return copies;
  }
}
