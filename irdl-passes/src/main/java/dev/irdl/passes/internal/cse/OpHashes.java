package dev.irdl.passes.internal.cse;

import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.trait.Commutative;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Hashes that are equal for ops that compute the same. */
final class OpHashes {
  private OpHashes() {}

  /** Hashes an op without its regions. */
  static int shallow(Operation op) {
    return hash(op, Map.of());
  }

  /** Hashes an op with all that it holds. Its own values count by their place. */
  static int deep(Operation root) {
    List<Operation> ops = Walk.preOrder(root);
    Map<Value, Integer> places = new HashMap<>();
    for (Operation op : ops) {
      op.getResults().forEach(result -> places.put(result, places.size()));
      for (Region region : op.getRegions()) {
        for (Block block : region) {
          block.getArguments().forEach(argument -> places.put(argument, places.size()));
        }
      }
    }
    int hash = 0;
    for (Operation op : ops) {
      hash = mix(hash) + hash(op, places);
    }
    return hash;
  }

  private static int hash(Operation op, Map<Value, Integer> places) {
    int hash = op.getDefinition().hashCode() * 31 + op.getAttributes().hashCode();
    List<Member> properties = op.getDefinition().signature().members(MemberKind.PROPERTY);
    for (int i = 0; i < properties.size(); i++) {
      hash = hash * 31 + Objects.hashCode(op.getStored(properties.get(i)));
    }
    for (int i = 0; i < op.getResultCount(); i++) {
      hash = hash * 31 + op.getResult(i).getType().hashCode();
    }
    int weight = op.hasTrait(Commutative.class) ? 1 : 31;
    int operands = 0;
    for (int i = 0; i < op.getOperandCount(); i++) {
      Value operand = op.getOperand(i);
      Integer place = places.isEmpty() ? null : places.get(operand);
      operands = operands * weight + mix(place != null ? mix(place + 1) : operand.hashCode());
    }
    return hash * 31 + operands;
  }

  /** Hashes of values that were made in a row are evenly spaced, so plain sums would collide. */
  private static int mix(int hash) {
    return (hash ^ (hash >>> 15)) * 0x2C1B3C6D;
  }
}
