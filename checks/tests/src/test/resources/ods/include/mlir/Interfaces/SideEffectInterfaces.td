include "mlir/IR/OpBase.td"

class SideEffectsTraitBase : NativeTrait<"MemoryEffectOpInterface::Trait">;
def Pure : TraitList<[SideEffectsTraitBase<>, NativeTrait<"AlwaysSpeculatableImplTrait">]>;
def MemWrite : Trait {
  string effect = "MemoryEffects::Write";
  string interfaceTrait = "MemoryEffectOpInterface::Trait";
}
