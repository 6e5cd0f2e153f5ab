// The same bounds give no iteration when signed, and two when unsigned.
func.func @f() {
  %low = arith.constant 1 : i8
  %high = arith.constant 255 : i8
  %step = arith.constant 127 : i8
  scf.for %i = %low to %high step %step : i8 {
    "test.use"(%i) : (i8) -> ()
  }
  scf.for unsigned %i = %low to %high step %step : i8 {
    "test.use"(%i) : (i8) -> ()
  }
  return
}

// -----

// One iteration is inlined, but not where the upper bound may have wrapped.
func.func @f(%n: index, %x: f32) {
  %two = arith.constant 2 : index
  %exact = arith.addi %n, %two overflow<nsw> : index
  %r = scf.for %i = %n to %exact step %two iter_args(%a = %x) -> f32 {
    %b = "test.next"(%i, %a) : (index, f32) -> f32
    scf.yield %b : f32
  }
  %wrapped = arith.addi %n, %two : index
  scf.for %i = %n to %wrapped step %two {
    "test.use"(%r) : (f32) -> ()
  }
  return
}

// -----

// A loop from zero to its own step stays, since it does not run if that is zero.
func.func @f(%n: index) {
  %zero = arith.constant 0 : index
  scf.for %i = %zero to %n step %n {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// -----

// Carried values go if they never change, repeat another or have no use.
func.func @f(%n: index, %m: index, %x: f32, %y: f32) {
  %r:4 = scf.for %i = %n to %m step %n iter_args(%fixed = %x, %a = %y, %twin = %y, %idle = %y) -> (f32, f32, f32, f32) {
    %b = "test.next"(%fixed, %a, %twin) : (f32, f32, f32) -> f32
    scf.yield %fixed, %b, %b, %x : f32, f32, f32, f32
  }
  "test.use"(%r#0, %r#1, %r#2) : (f32, f32, f32) -> ()
  return
}

// -----

// An outside value is the result only if the loop is known to run.
func.func @f(%n: index, %x: f32, %y: f32) {
  %one = arith.constant 1 : index
  %nine = arith.constant 9 : index
  %sure = scf.for %i = %one to %nine step %one iter_args(%a = %x) -> f32 {
    scf.yield %y : f32
  }
  %unsure = scf.for %i = %one to %n step %one iter_args(%a = %x) -> f32 {
    scf.yield %y : f32
  }
  "test.use"(%sure, %unsure) : (f32, f32) -> ()
  return
}

// -----

// Outside a function, the loop is all that frees the stack memory.
%zero = arith.constant 0 : index
%one = arith.constant 1 : index
scf.for %i = %zero to %one step %one {
  %cell = memref.alloca() : memref<f32>
  "test.use"(%cell) : (memref<f32>) -> ()
}

// -----

// In a module, an op can be its own operand.
%zero = arith.constant 0 : index
%r = scf.for %i = %zero to %zero step %zero iter_args(%a = %r) -> index {
  "test.work"() : () -> ()
  scf.yield %i : index
}

// -----

// A loop whose step is zero is defined only if it is not entered.
func.func @f(%n: index, %x: f32) -> f32 {
  %zero = arith.constant 0 : index
  %r = scf.for %i = %zero to %n step %zero iter_args(%a = %x) -> f32 {
    %b = "test.next"(%a) : (f32) -> f32
    scf.yield %b : f32
  }
  return %r : f32
}
