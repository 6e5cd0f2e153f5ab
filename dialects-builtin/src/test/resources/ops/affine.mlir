// Inputs are renamed.
"x.op"() {a = affine_map<() -> ()>} : () -> ()
"x.op"() {a = affine_map<(i, j)[n] -> (j, i, n, 4)>} : () -> ()

// -----

// Sums are simplified.
"x.op"() {a = affine_map<(i, j) -> (1 + i + 2, i + 0, i + i, i * 3 - i, j + 1 + i, i - j, i - j * 2, i - (j + 1))>} : () -> ()
"x.op"() {a = affine_map<(i)[n] -> (n + i, i - (i floordiv 4) * 4, i - (i floordiv n) * n)>} : () -> ()

// -----

// So are products.
"x.op"() {a = affine_map<(i)[n] -> (2 * i * 3, i * 1, i * 0, n * i, -i, --i, (i + 1) * 2, i * 2 * n)>} : () -> ()

// -----

// Division rounds as its name says.
"x.op"() {a = affine_map<() -> (-7 floordiv 2, -7 ceildiv 2, -7 mod 2, 7 floordiv 0)>} : () -> ()
"x.op"() {a = affine_map<(i, j) -> (i floordiv 1, (i * 8) floordiv 4, (i * 8) ceildiv 4, (i * 4 + j) floordiv 4)>} : () -> ()
"x.op"() {a = affine_map<(i, j) -> (i mod 1, (i * 8) mod 4, (i * 4 + j) mod 4, (i mod 8) mod 4)>} : () -> ()

// -----

// Conditions are compared with zero.
"x.op"() {a = affine_set<(i)[n] : (i >= 0, i <= n - 1, i mod 2 == 1)>} : () -> ()
"x.op"() {a = affine_set<(i) : ()>} : () -> ()
