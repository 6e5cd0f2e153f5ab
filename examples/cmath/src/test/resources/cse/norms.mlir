func.func @twice(%z: !cmath.complex<f32>) -> (f32, f32) {
  %0 = cmath.norm %z : !cmath.complex<f32>
  %1 = cmath.norm %z : !cmath.complex<f32>
  return %0, %1 : f32, f32
}
