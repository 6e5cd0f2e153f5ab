func.func @mixed(%p: !cmath.complex<f32>, %q: !cmath.complex<f64>) {
  %0 = "cmath.mul"(%p, %q) : (!cmath.complex<f32>, !cmath.complex<f64>) -> !cmath.complex<f32>
  return
}
