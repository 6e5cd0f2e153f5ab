// The angle of the origin is what C gives at run time, not a NaN.
func.func @f() {
  %a = arith.constant 0.0 : f64
  %b = arith.constant -0.0 : f64
  %r0 = math.atan2 %a, %a : f64
  %r1 = math.atan2 %a, %b : f64
  "my.use"(%r0, %r1) : (f64, f64) -> ()
  return
}

// -----

// A NaN that an op makes has no sign, on any processor.
func.func @f() {
  %a = arith.constant 0.5 : f32
  %r0 = math.acosh %a : f32
  "my.use"(%r0) : (f32) -> ()
  return
}

// -----

// The custom syntax has no place for the type of the second operand.
func.func @f(%a: tensor<?xf32>, %b: tensor<4xf32>) {
  %r0 = "math.powf"(%a, %b) : (tensor<?xf32>, tensor<4xf32>) -> tensor<?xf32>
  "my.use"(%r0) : (tensor<?xf32>) -> ()
  return
}
