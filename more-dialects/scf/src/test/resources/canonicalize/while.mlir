// Values that never change, repeat another or have no use are not carried.
func.func @f(%x: f32, %y: f32) {
  %r:4 = scf.while (%fixed = %x, %a = %y) : (f32, f32) -> (f32, f32, f32, i1) {
    %more, %b = "test.next"(%fixed, %a) : (f32, f32) -> (i1, f32)
    scf.condition(%more) %fixed, %b, %b, %more : f32, f32, f32, i1
  } do {
  ^body(%p: f32, %q: f32, %twin: f32, %held: i1):
    "test.use"(%twin, %held) : (f32, i1) -> ()
    scf.yield %p, %q : f32, f32
  }
  "test.use"(%r#0, %r#2) : (f32, f32) -> ()
  return
}

// -----

// The body knows the outcome of the loop's own comparison.
func.func @f(%k: i8) {
  %r = scf.while : () -> i8 {
    %a = "test.make"() : () -> i8
    %more = arith.cmpi slt, %a, %k : i8
    scf.condition(%more) %a : i8
  } do {
  ^body(%p: i8):
    %same = arith.cmpi slt, %p, %k : i8
    %opposite = arith.cmpi sge, %p, %k : i8
    %other = arith.cmpi ult, %p, %k : i8
    "test.use"(%same, %opposite, %other) : (i1, i1, i1) -> ()
    scf.yield
  }
  return
}

// -----

// Guarded code moves into the body, where every copy of its result is the then value.
func.func @f(%x: f32) {
  %r:3 = scf.while : () -> (f32, f32, f32) {
    %more, %seed = "test.next"() : () -> (i1, f32)
    %v = scf.if %more -> f32 {
      %a = "test.step"(%seed) : (f32) -> f32
      scf.yield %a : f32
    } else {
      scf.yield %x : f32
    }
    scf.condition(%more) %v, %v, %v : f32, f32, f32
  } do {
  ^body(%p: f32, %q: f32, %s: f32):
    "test.use"(%p, %q, %s) : (f32, f32, f32) -> ()
    scf.yield
  }
  "test.use"(%r#1) : (f32) -> ()
  return
}

// -----

// Of two arguments that start and go on alike, one is enough. One that only starts alike stays.
func.func @f(%x: f32) {
  scf.while (%a = %x, %b = %x, %c = %x) : (f32, f32, f32) -> () {
    %go = "test.more"(%a, %b, %c) : (f32, f32, f32) -> i1
    scf.condition(%go)
  } do {
    %next:2 = "test.step"() : () -> (f32, f32)
    scf.yield %next#0, %next#0, %next#1 : f32, f32, f32
  }
  return
}
