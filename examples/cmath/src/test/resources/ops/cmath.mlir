func.func @square_norm(%z: !cmath.complex<f32>) -> f32 {
  %0 = cmath.mul %z, %z : !cmath.complex<f32>
  %1 = cmath.norm %0 : !cmath.complex<f32>
  return %1 : f32
}

// -----

func.func @not_complex(%x: f32) {
  // expected-error @+1 {{operand 'lhs'}}
  %0 = cmath.mul %x, %x : f32
  return
}

// -----

func.func @wrong_part(%z: !cmath.complex<f32>) {
  // expected-error @+1 {{result 'result'}}
  %0 = "cmath.norm"(%z) : (!cmath.complex<f32>) -> f64
  return
}

// -----

// expected-error @+1 {{parameter 'element'}}
func.func private @whole_numbers(!cmath.complex<i32>)
