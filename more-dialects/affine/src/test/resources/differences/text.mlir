// Attributes are not dropped.
func.func @f(%n: index, %tag: memref<1xi32>) {
  affine.for %i = 0 to 4 {
    affine.yield {note}
  }
  "affine.dma_wait"(%tag, %n) {note, tag_map = affine_map<() -> (0)>} : (memref<1xi32>, index) -> ()
  return
}

// -----

// MLIR prints these so that they do not read back.
func.func @f(%n: index, %k: index, %grid: memref<?x8xf32>) {
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = -1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^body(%i: index):
    "affine.yield"() : () -> ()
  }) : () -> ()
  %0 = "affine.load"(%grid, %n, %k, %n) <{map = affine_map<(d0, d1)[s0] -> (d0, d1 * s0)>}> : (memref<?x8xf32>, index, index, index) -> f32
  %1:2 = affine.delinearize_index %n into (4) : index, index
  affine.parallel (%i) = (0) to (%1#1) {
  }
  return
}

// -----

// MLIR prints this bound as a number that no map can hold.
// CHECK: affine_map<() -> (-9223372036854775807 - 1)>
affine.for %i = -9223372036854775808 to 0 {
}

// -----

// An unregistered op may be pure, as gpu.thread_id is, or start a scope, as gpu.launch does.
func.func @f(%x: f32, %m: memref<?xf32>, %grid: memref<?x8xf32>) {
  affine.for %i = 0 to 4 {
    %a = "other.id"() : () -> index
    affine.store %x, %m[symbol(%a)] : memref<?xf32>
    "other.launch"() ({
    ^body(%b: index):
      affine.store %x, %grid[symbol(%i), symbol(%b)] : memref<?x8xf32>
      %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%i]
      "other.end"() : () -> ()
    }) : () -> ()
  }
  return
}

// -----

// Operands beyond the inputs of a map are ignored, but printed.
func.func @f(%n: index, %k: index) {
  "affine.for"(%k, %n, %k) <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<()[s0] -> (s0)>, step = 1 : index, operandSegmentSizes = array<i32: 1, 2, 0>}> ({
  ^body(%i: index):
    "affine.yield"() : () -> ()
  }) : (index, index, index) -> ()
  return
}
