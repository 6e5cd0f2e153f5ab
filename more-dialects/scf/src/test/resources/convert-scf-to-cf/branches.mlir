func.func @f(%c: i1, %d: i1, %x: f32, %y: f32) {
  %r = scf.if %c -> f32 {
    scf.if %d {
      "test.work"() : () -> ()
    }
    scf.yield %x : f32
  } else {
    scf.yield %y : f32
  }
  "test.use"(%r) : (f32) -> ()
  return
}

// -----

// A case keeps all 64 bits.
func.func @f(%n: index, %x: f32, %y: f32) {
  %r = scf.index_switch %n -> f32
  case 4294967296 {
    scf.yield %x : f32
  }
  default {
    scf.yield %y : f32
  }
  "test.use"(%r) : (f32) -> ()
  return
}

// -----

func.func @f(%c: i1, %x: f32, %y: f32) {
  %r = scf.execute_region -> f32 {
    cf.cond_br %c, ^left, ^right
  ^left:
    scf.yield %x : f32
  ^right:
    scf.yield %y : f32
  }
  "test.use"(%r) : (f32) -> ()
  return
}

// -----

%c = arith.constant true
// expected-error @+1 {{the 'builtin.module' around it can hold only one block}}
scf.if %c {
}
