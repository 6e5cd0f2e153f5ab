// CHECK-LABEL: @counter
// CHECK: scf.for %[[I:.*]] = %
// CHECK-NEXT: cf.assert %true
// CHECK-NEXT: memref.store %arg1, %arg0[%[[I]]]
func.func @counter(%m: memref<16xi8>, %x: i8) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %size = arith.constant 16 : index
  scf.for %i = %zero to %size step %one {
    %inside = arith.cmpi ult, %i, %size : index
    cf.assert %inside, "out of bounds"
    %same = arith.remui %i, %size : index
    memref.store %x, %m[%same] : memref<16xi8>
  }
  return
}

// CHECK-LABEL: @wraps
// CHECK: %[[SIGN:.*]] = arith.cmpi
// CHECK: return %[[SIGN]]
func.func @wraps(%x: i8) -> i1 {
  %zero = arith.constant 0 : i8
  %low = arith.constant 127 : i8
  %natural = arith.andi %x, %low : i8
  %twice = arith.addi %natural, %natural : i8
  %sign = arith.cmpi sge, %twice, %zero : i8
  return %sign : i1
}

// CHECK-LABEL: @other_types
// CHECK: arith.trunci
// CHECK: arith.remui
func.func @other_types(%wide: i128, %v: vector<2xi8>) -> (i8, vector<2xi8>) {
  %cut = arith.trunci %wide : i128 to i8
  %rest = arith.remui %v, %v : vector<2xi8>
  return %cut, %rest : i8, vector<2xi8>
}
