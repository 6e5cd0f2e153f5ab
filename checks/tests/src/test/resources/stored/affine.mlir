%n = arith.constant 8 : index
// CHECK: affine.for %{{.*}} = 0 to %c8 step 2 {
"affine.for"(%n) ({
^body(%i: index):
  // CHECK: affine.parallel (%{{.*}}) = (0) to (4) {
  "affine.parallel"() ({
  ^body(%j: index):
    "affine.yield"() : () -> ()
  }) {lowerBoundsGroups = dense<1> : vector<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1], upperBoundsGroups = dense<1> : vector<1xi32>, upperBoundsMap = affine_map<() -> (4)>} : () -> ()
  "affine.yield"() : () -> ()
}) {lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<()[s0] -> (s0)>, step = 2 : index, operandSegmentSizes = array<i32: 0, 1, 0>} : (index) -> ()
// CHECK: affine.linearize_index disjoint [%c8] by ()
%0 = "affine.linearize_index"(%n) <{disjoint = true, operand_segment_sizes = array<i32: 1, 0>, static_basis = array<i64>}> : (index) -> index

// -----

// These lack an operand, or count in another type.
%n, %tag = "my.values"() : () -> (index, memref<1xi32>)
// CHECK: "affine.for"()
// CHECK: affine.store %{{.*}}, %0#1[%arg0]
"affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<()[s0] -> (s0)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
^body(%i: index):
  %x = "my.value"() : () -> i32
  "affine.store"(%x, %tag, %i) <{map = affine_map<(i) -> (i)>}> : (i32, memref<1xi32>, index) -> ()
  "affine.yield"() : () -> ()
}) : () -> ()
// CHECK: "affine.parallel"()
"affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<()[s0] -> (s0)>}> ({
^body(%i: index):
  "affine.yield"() : () -> ()
}) : () -> ()
// CHECK: ^bb0(%arg0: i32):
"affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>}> ({
^body(%i: i32):
  "affine.yield"() : () -> ()
}) : () -> ()
// CHECK: "affine.dma_wait"(%0#1, %0#0)
"affine.dma_wait"(%tag, %n) {tag_map = affine_map<(i) -> (i)>} : (memref<1xi32>, index) -> ()

// -----

// These have an operand that their syntax has no place for.
%n, %tag = "my.values"() : () -> (index, memref<1xi32>)
// CHECK: "affine.for"(%0#0)
"affine.for"(%n) <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 1, 0, 0>}> ({
^body(%i: index):
  "affine.yield"() : () -> ()
}) : (index) -> ()
// CHECK: "affine.parallel"(%0#0)
"affine.parallel"(%n) <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>}> ({
^body(%i: index):
  "affine.yield"() : () -> ()
}) : (index) -> ()
// CHECK: "affine.dma_wait"(%0#1, %0#0, %0#0)
"affine.dma_wait"(%tag, %n, %n) {tag_map = affine_map<() -> (0)>} : (memref<1xi32>, index, index) -> ()

// -----

// The least number of 64 bits, as a bound and as a step.
// CHECK: affine_map<() -> (-9223372036854775807 - 1)>
"affine.for"() <{lowerBoundMap = affine_map<() -> (-9223372036854775807 - 1)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
^body(%i: index):
  "affine.yield"() : () -> ()
}) : () -> ()
// CHECK: steps = [-9223372036854775808]
"affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [-9223372036854775808], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>}> ({
^body(%i: index):
  "affine.yield"() : () -> ()
}) : () -> ()
