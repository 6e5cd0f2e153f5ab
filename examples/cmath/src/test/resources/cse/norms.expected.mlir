module {
  func.func @twice(%arg0: !cmath.complex<f32>) -> (f32, f32) {
    %0 = cmath.norm %arg0 : !cmath.complex<f32>
    return %0, %0 : f32, f32
  }
}

