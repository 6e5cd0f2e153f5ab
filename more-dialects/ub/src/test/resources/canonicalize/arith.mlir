// Arithmetic on poison is poison, whatever the other operand.
func.func @f(%x: i8, %f: f32) {
  %p = ub.poison : i8
  %q = ub.poison : f32
  %r0 = arith.addi %x, %p : i8
  %r1 = arith.divsi %p, %x : i8
  %r2 = arith.mulf %q, %f : f32
  %r3 = arith.negf %q : f32
  "my.use"(%r0, %r1, %r2, %r3) : (i8, i8, f32, f32) -> ()
  return
}

// -----

// A cast yields the poison of its own type.
func.func @f() {
  %p = ub.poison : tensor<?xi8>
  %r0 = arith.sitofp %p : tensor<?xi8> to tensor<?xf32>
  "my.use"(%r0) : (tensor<?xf32>) -> ()
  return
}

// -----

// An identity comes first.
func.func @f() {
  %p = ub.poison : i8
  %zero = arith.constant 0 : i8
  %r0 = arith.muli %p, %zero : i8
  "my.use"(%r0) : (i8) -> ()
  return
}

// -----

// A choice takes the side that is not poison.
func.func @f(%c: i1, %x: i8, %y: i8) {
  %p = ub.poison : i8
  %r0 = arith.select %c, %p, %x : i8
  %r1 = arith.select %c, %y, %p : i8
  "my.use"(%r0, %r1) : (i8, i8) -> ()
  return
}

// -----

// Shifts and comparisons stay.
func.func @f(%x: i8) {
  %p = ub.poison : i8
  %one = arith.constant 1 : i8
  %r0 = arith.shli %p, %x : i8
  %r1 = arith.shrui %one, %p : i8
  %r2 = arith.cmpi slt, %one, %p : i8
  "my.use"(%r0, %r1, %r2) : (i8, i8, i1) -> ()
  return
}

// -----

// Poison is a constant: copies merge, and an unused one goes.
func.func @f() {
  %r0 = ub.poison : i8
  %r1 = ub.poison : i8
  %unused = ub.poison : f32
  "my.use"(%r0, %r1) : (i8, i8) -> ()
  return
}
