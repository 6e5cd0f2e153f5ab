package dev.irdl.internal.verify;

import dev.irdl.internal.ir.PerDefinition;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.symbol.SymbolUser;
import dev.irdl.trait.IsolatedFromAbove;
import dev.irdl.trait.RegionBranch;
import java.util.ArrayList;
import java.util.List;

/** What the verifier asks of the ops of one definition: only the checks that can fail for it. */
final class OpRules {
  static final PerDefinition<OpRules> ALL =
      new PerDefinition<>() {
        @Override
        protected OpRules compute(Operation sample) {
          return new OpRules(sample);
        }
      };

  /** The checks of the op's members and blocks. */
  final OpCheck[] checks;

  /** Those of the checks that can fail anew while only the op's regions change. */
  final OpCheck[] regionChecks;

  final BranchCheck branchCheck;
  final boolean isIsolated;
  final boolean usesSymbols;
  final boolean isExit;

  private OpRules(Operation sample) {
    OpDefinition definition = sample.getDefinition();
    boolean isOpen = !definition.isRegistered();
    List<OpCheck> all = isOpen ? new ArrayList<>() : MemberChecks.of(definition.signature());

    if (isOpen || !definition.signature().members(MemberKind.REGION).isEmpty()) {
      all.add(new BlocksCheck(definition));
    }
    checks = all.toArray(new OpCheck[0]);
    if (!MemberChecks.tieRegionsToRest(definition.signature())) {
      all.removeIf(check -> !(check instanceof RegionCheck || check instanceof BlocksCheck));
    }
    regionChecks = all.toArray(new OpCheck[0]);
    branchCheck = new BranchCheck(definition.signature());
    isIsolated = definition.hasTrait(IsolatedFromAbove.class);
    isExit = sample.as(RegionBranch.Exit.class).isPresent();
    usesSymbols = sample.as(SymbolUser.class).isPresent();
  }
}
