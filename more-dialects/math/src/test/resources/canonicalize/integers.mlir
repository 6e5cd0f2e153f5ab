// Counts of bits, and magnitudes.
func.func @f() {
  %a = arith.constant dense<[0, 12, -128, -3]> : vector<4xi8>
  %r0 = math.ctlz %a : vector<4xi8>
  %r1 = math.cttz %a : vector<4xi8>
  %r2 = math.ctpop %a : vector<4xi8>
  %r3 = math.absi %a : vector<4xi8>
  "my.use"(%r0, %r1, %r2, %r3) : (vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>) -> ()
  return
}

// -----

// Powers wrap around, and fractions round toward zero.
func.func @f() {
  %a = arith.constant dense<[0, 3, 2, -1, 1]> : vector<5xi8>
  %b = arith.constant dense<[0, 5, -1, -3, -128]> : vector<5xi8>
  %r0 = math.ipowi %a, %b : vector<5xi8>
  "my.use"(%r0) : (vector<5xi8>) -> ()
  return
}

// -----

// Zero to a negative power divides by zero.
func.func @f() {
  %a = arith.constant 0 : i128
  %b = arith.constant -1 : i128
  %r0 = math.ipowi %a, %b : i128
  "my.use"(%r0) : (i128) -> ()
  return
}
