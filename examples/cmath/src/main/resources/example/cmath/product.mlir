// The magnitude of a product is the product of the magnitudes.
func.func @norm_of_product(%p: !cmath.complex<f64>, %q: !cmath.complex<f64>) -> f64 {
  %norm_p = cmath.norm %p : !cmath.complex<f64>
  %norm_q = cmath.norm %q : !cmath.complex<f64>
  %product = arith.mulf %norm_p, %norm_q : f64
  return %product : f64
}
