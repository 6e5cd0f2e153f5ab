// Dimensions with one index go, and nested loops merge.
func.func @f(%n: index, %m: index) {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  scf.parallel (%i, %j) = (%one, %one) to (%two, %n) step (%one, %one) {
    scf.parallel (%h) = (%one) to (%m) step (%two) {
      "test.use"(%i, %j, %h) : (index, index, index) -> ()
    }
  }
  return
}

// -----

// A loop whose bounds depend on the one around it stays nested.
func.func @f(%n: index, %m: index) {
  scf.parallel (%i) = (%n) to (%m) step (%n) {
    scf.parallel (%j) = (%i) to (%m) step (%n) {
      "test.use"(%j) : (index) -> ()
    }
  }
  return
}

// -----

// One iteration reduces once, and none leaves the initial value.
func.func @f(%x: f32, %y: f32) {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %once = scf.parallel (%i) = (%one) to (%two) step (%one) init (%x) -> f32 {
    scf.reduce(%y : f32) {
    ^combine(%a: f32, %b: f32):
      %sum = arith.addf %a, %b : f32
      scf.reduce.return %sum : f32
    }
  }
  %never = scf.parallel (%i) = (%two) to (%one) step (%one) init (%once) -> f32 {
    scf.reduce(%y : f32) {
    ^combine(%a: f32, %b: f32):
      scf.reduce.return %b : f32
    }
  }
  "test.use"(%never) : (f32) -> ()
  return
}

// -----

// A forall loses constant operands and short dimensions, unless those are mapped.
func.func @f(%n: index) {
  %eight = arith.constant 8 : index
  scf.forall (%i, %j) in (1, %eight) {
    "test.use"(%i, %j) : (index, index) -> ()
  }
  scf.forall (%i) = (3) to (4) step (2) {
    "test.use"(%i) : (index) -> ()
  }
  scf.forall (%i, %j) in (%n, 0) {
    "test.work"() : () -> ()
  }
  scf.forall (%i) in (1) {
    "test.use"(%i) : (index) -> ()
  } {mapping = [#gpu.thread<x>]}
  return
}

// -----

// A tensor that no thread writes is not shared.
func.func @f(%t: tensor<4xf32>) {
  %r = scf.forall (%i) in (4) shared_outs(%s = %t) -> tensor<4xf32> {
    "test.use"(%s) : (tensor<4xf32>) -> ()
  }
  "test.use"(%r) : (tensor<4xf32>) -> ()
  return
}
