// A step of one cannot wrap. Hints for LLVM move to the branch back.
func.func @f(%n: index, %m: index, %x: f32) {
  %one = arith.constant 1 : index
  %r = scf.for %i = %n to %m step %one iter_args(%a = %x) -> f32 {
    %b = "test.next"(%i, %a) : (index, f32) -> f32
    scf.yield %b : f32
  } {hint = #llvm.loop_annotation<mustProgress = true>}
  "test.use"(%r) : (f32) -> ()
  return
}

// -----

// A step that may wrap is compared with the distance to the bound.
func.func @f(%k: i8, %x: f32) {
  %low = arith.constant 0 : i8
  %step = arith.constant 100 : i8
  %r = scf.for unsigned %i = %low to %k step %step iter_args(%a = %x) -> f32 : i8 {
    %b = "test.next"(%i, %a) : (i8, f32) -> f32
    scf.yield %b : f32
  }
  "test.use"(%r) : (f32) -> ()
  return
}

// -----

// A while loop, and then a do-while loop, which needs no second block.
func.func @f(%c: i1, %d: i1, %x: f32) {
  %r = scf.while (%a = %x) : (f32) -> f32 {
    scf.condition(%c) %a : f32
  } do {
  ^body(%a: f32):
    %b = "test.make"() : () -> f32
    scf.yield %b : f32
  }
  %s = scf.while (%a = %r) : (f32) -> f32 {
    %b = "test.next"(%a) : (f32) -> f32
    scf.condition(%d) %b : f32
  } do {
  ^body(%a: f32):
    scf.yield %a : f32
  }
  "test.use"(%s) : (f32) -> ()
  return
}

// -----

// A reduction is carried through all dimensions.
func.func @f(%n: index, %m: index, %x: f32) {
  %one = arith.constant 1 : index
  %r = scf.parallel (%i, %j) = (%n, %n) to (%m, %m) step (%one, %one) init (%x) -> f32 {
    %v = "test.at"(%i, %j) : (index, index) -> f32
    scf.reduce(%v : f32) {
    ^combine(%a: f32, %b: f32):
      %sum = arith.addf %a, %b : f32
      scf.reduce.return %sum : f32
    }
  }
  "test.use"(%r) : (f32) -> ()
  return
}

// -----

func.func @f(%n: index) {
  scf.forall (%i) = (%n) to (16) step (4) {
    "test.use"(%i) : (index) -> ()
  }
  scf.forall () in () {
    "test.work"() : () -> ()
  }
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{while it has shared tensors}}
  %r = scf.forall (%i) in (4) shared_outs(%s = %t) -> tensor<4xf32> {
  }
  return
}
