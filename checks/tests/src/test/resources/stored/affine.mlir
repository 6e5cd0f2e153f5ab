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
