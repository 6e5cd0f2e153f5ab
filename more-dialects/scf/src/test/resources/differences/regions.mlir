// MLIR drops the attributes of a terminator that it leaves out.
func.func @f(%c: i1) {
  scf.if %c {
    scf.yield {test.note}
  }
  return
}

// -----

// MLIR cannot read back the attributes of a reduce that has no regions.
func.func @f(%n: index, %m: index) {
  scf.parallel (%i) = (%n) to (%m) step (%n) {
    "scf.reduce"() {test.note} : () -> ()
  }
  return
}

// -----

// An op of a dialect that is not loaded may be a write to a shared tensor.
func.func @f(%x: f32, %t: tensor<4xf32>) {
  %r = scf.forall (%i) in (2) shared_outs(%s = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      "test.insert"(%x, %s, %i) : (f32, tensor<4xf32>, index) -> ()
    }
  }
  return
}

// -----

// MLIR accepts an initial value of another type, and prints what it cannot read.
func.func @f(%k: i8, %n: index, %x: f32) {
  // expected-error @+1 {{result 'results'}}
  %r = "scf.parallel"(%n, %n, %n, %k) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
  ^body(%i: index):
    scf.reduce(%x : f32) {
    ^combine(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }
  }) : (index, index, index, i8) -> f32
  return
}

// -----

// MLIR accepts arguments that nothing passes, and does not print them.
func.func @f(%n: index) {
  // expected-error @+1 {{must have 0 arguments}}
  scf.index_switch %n case 1 { ^one(%a: i1): scf.yield } default {}
  return
}

// -----

// MLIR accepts a dimension that lacks a bound, and prints what it cannot read.
func.func @f(%n: index) {
  // expected-error @+1 {{a lower and an upper bound for each}}
  "scf.parallel"(%n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 0>}> ({
  ^body(%i: index):
    scf.reduce
  }) : (index, index) -> ()
  return
}
