// A constant condition picks a region, or none.
func.func @f(%x: f32) {
  %false = arith.constant false
  scf.if %false {
    "test.work"() : () -> ()
  }
  %r = scf.if %false -> f32 {
    scf.yield %x : f32
  } else {
    %a = "test.make"() : () -> f32
    scf.yield %a : f32
  }
  "test.use"(%r) : (f32) -> ()
  return
}

// -----

// A negation swaps the regions, and an empty else goes.
func.func @f(%c: i1) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %not {
  } else {
    "test.use"(%c) : (i1) -> ()
  }
  return
}

// -----

// Results are forwarded, selected or dropped.
func.func @f(%c: i1, %x: f32, %y: f32) {
  %r:4 = scf.if %c -> (f32, f32, f32, f32) {
    %a = "test.make"() : () -> f32
    scf.yield %x, %x, %a, %a : f32, f32, f32, f32
  } else {
    scf.yield %x, %y, %y, %x : f32, f32, f32, f32
  }
  "test.use"(%r#0, %r#1, %r#2) : (f32, f32, f32) -> ()
  return
}

// -----

// Neighbours with opposite conditions merge.
func.func @f(%c: i1, %x: f32) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %r = scf.if %c -> f32 {
    %a = "test.make"() : () -> f32
    scf.yield %a : f32
  } else {
    scf.yield %x : f32
  }
  scf.if %not {
    "test.use"(%r) : (f32) -> ()
  }
  "test.use"(%r) : (f32) -> ()
  return
}

// -----

// Nested conditions merge without letting poison in the inner one through.
func.func @f(%c: i1, %d: i1, %x: f32) {
  %r = scf.if %c -> f32 {
    %inner = scf.if %d -> f32 {
      %a = "test.make"() : () -> f32
      scf.yield %a : f32
    } else {
      scf.yield %x : f32
    }
    scf.yield %inner : f32
  } else {
    scf.yield %x : f32
  }
  "test.use"(%r) : (f32) -> ()
  return
}
