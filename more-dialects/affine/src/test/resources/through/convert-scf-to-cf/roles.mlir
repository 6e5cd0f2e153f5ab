// The index of the outer loop becomes a symbol, and so %a becomes a dimension.
// CHECK: affine_map<(d0) -> (d0 * 2)>
func.func @f(%n: index, %m: memref<?xindex>) {
  %one = arith.constant 1 : index
  scf.for %v = %one to %n step %one {
    affine.for %i = 0 to 4 {
      %a = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%v]
      %b = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%a]
      memref.store %b, %m[%i] : memref<?xindex>
    }
  }
  return
}
