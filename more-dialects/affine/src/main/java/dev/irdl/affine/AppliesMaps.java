package dev.irdl.affine;

import dev.irdl.affine.internal.rules.InliningRule;
import dev.irdl.affine.internal.rules.OperandRepair;
import dev.irdl.annotation.OpBase;
import dev.irdl.ir.OpInterface;
import java.util.List;

/** An op of this dialect that has maps, and rules for which values they take. */
@OpBase(traits = {OperandRepair.class, InliningRule.class})
public interface AppliesMaps extends OpInterface {
  /** Returns each map with its operands. An integer set counts as the map of its expressions. */
  List<AppliedMap> appliedMaps();
}
