func.func @twice(%x: i8) -> i8 {
  %0 = sat.add %x, %x : i8
  return %0 : i8
}

// -----

func.func @floats(%x: f32) {
  // expected-error @+1 {{operand 'lhs' must be an integer type}}
  %0 = sat.add %x, %x : f32
  return
}
