// Functions fold in f32 and f64, element by element.
func.func @f() {
  %a = arith.constant 2.0 : f32
  %b = arith.constant dense<[4.0, 0.25]> : vector<2xf64>
  %r0 = math.exp %a : f32
  %r1 = math.powf %a, %a : f32
  %r2 = math.log2 %b : vector<2xf64>
  %r3 = math.sqrt %b : vector<2xf64>
  "my.use"(%r0, %r1, %r2, %r3) : (f32, f32, vector<2xf64>, vector<2xf64>) -> ()
  return
}

// -----

// In other formats, only what needs no function of C does.
func.func @f() {
  %a = arith.constant -2.5 : f16
  %b = arith.constant 1.0 : f16
  %r0 = math.exp %a : f16
  %r1 = math.round %a : f16
  %r2 = math.absf %a : f16
  %r3 = math.ceil %a : f16
  %r4 = math.floor %a : f16
  %r5 = math.roundeven %a : f16
  %r6 = math.copysign %b, %a : f16
  "my.use"(%r0, %r1, %r2, %r3, %r4, %r5, %r6) : (f16, f16, f16, f16, f16, f16, f16) -> ()
  return
}

// -----

// A negative operand of a logarithm or a root is left to run.
func.func @f() {
  %a = arith.constant -2.0 : f32
  %r0 = math.log %a : f32
  %r1 = math.log2 %a : f32
  %r2 = math.log10 %a : f32
  %r3 = math.log1p %a : f32
  %r4 = math.sqrt %a : f32
  "my.use"(%r0, %r1, %r2, %r3, %r4) : (f32, f32, f32, f32, f32) -> ()
  return
}

// -----

// These ops have no fold.
func.func @f() {
  %a = arith.constant 8.0 : f32
  %n = arith.constant 2 : i32
  %r0 = math.cbrt %a : f32
  %r1 = math.rsqrt %a : f32
  %r2 = math.fma %a, %a, %a : f32
  %r3 = math.clampf %a to [%a, %a] : f32
  %r4 = math.fpowi %a, %n : f32, i32
  "my.use"(%r0, %r1, %r2, %r3, %r4) : (f32, f32, f32, f32, f32) -> ()
  return
}

// -----

// The kind of a number or a splat is known.
func.func @f() {
  %a = arith.constant 0x0001 : f16
  %b = arith.constant dense<0x7F800000> : vector<2xf32>
  %r0 = math.isnormal %a : f16
  %r1 = math.isfinite %a : f16
  %r2 = math.isinf %b : vector<2xf32>
  %r3 = math.isnan %b : vector<2xf32>
  "my.use"(%r0, %r1, %r2, %r3) : (i1, i1, vector<2xi1>, vector<2xi1>) -> ()
  return
}

// -----

// A function of poison is poison.
func.func @f(%x: f32) {
  %p = ub.poison : f32
  %r0 = math.sin %p : f32
  %r1 = math.atan2 %x, %p : f32
  "my.use"(%r0, %r1) : (f32, f32) -> ()
  return
}
