// Lists nest as the dimensions do.
"x.op"() {a = dense<[[1, 2, 3], [4, 5, -6]]> : tensor<2x3xi32>} : () -> ()
"x.op"() {a = dense<[1.5, 0x7FC00000]> : vector<2xf32>} : () -> ()
"x.op"() {a = dense<[true, false]> : memref<2xi1>} : () -> ()
"x.op"() {a = dense<[(1, 2), (3, 4)]> : tensor<2xcomplex<i8>>} : () -> ()
"x.op"() {a = dense<[18446744073709551616, -1]> : tensor<2xi65>} : () -> ()

// -----

// Equal elements become a splat. The two zeros are not equal.
"x.op"() {a = dense<[[7, 7], [7, 7]]> : tensor<2x2xindex>} : () -> ()
"x.op"() {a = dense<(1.0, 2.0)> : tensor<1000000x1000000xcomplex<f16>>} : () -> ()
"x.op"() {a = dense<[0.0, -0.0]> : tensor<2xf64>} : () -> ()

// -----

// No elements.
"x.op"() {a = [dense<> : tensor<0xi8>, dense<[[], []]> : tensor<2x0xi8>]} : () -> ()

// -----

// Hexadecimal data is little-endian, and has eight booleans to a byte.
"x.op"() {a = [dense<"0x0100ffff"> : tensor<2xi16>, dense<"0x0000803F"> : tensor<3xf32>]} : () -> ()
"x.op"() {a = [dense<"0x05"> : tensor<3xi1>, dense<"0xFF"> : tensor<20xi1>]} : () -> ()

// -----

// More than a hundred elements print in hexadecimal.
"x.op"() {a = dense<[0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2]> : tensor<101xi8>} : () -> ()
"x.op"() {a = dense<[1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0]> : tensor<101xi1>} : () -> ()

// -----

// Strings.
"x.op"() {a = [dense<["a", "b\n"]> : tensor<2x!x.string>, dense<["a", "a"]> : tensor<2x!x.string>]} : () -> ()

// -----

// Sparse elements.
"x.op"() {a = sparse<[[0, 1], [2, 2]], [5, 7]> : tensor<3x3xi32>} : () -> ()
"x.op"() {a = sparse<[0, 2], 1.5> : vector<3xf32>} : () -> ()
"x.op"() {a = sparse<[[1, 1]], ["a"]> : tensor<2x2x!x.string>} : () -> ()
"x.op"() {a = sparse<> : tensor<3x3xi32>} : () -> ()

// -----

// Resources print in the order of their uses, and unused ones are left out.
"x.op"() {a = dense_resource<second> : tensor<2xi8>, b = dense_resource<"the first"> : tensor<1xi32>} : () -> ()
"x.op"() {a = dense_resource<elsewhere> : tensor<8xf32>} : () -> ()
{-#
  dialect_resources: {
    builtin: {"the first": "0x040000002a000000", second: "0x010000000102", unused: "0x0100000000"}
  }
#-}

// -----

// External resources are kept.
"x.op"() : () -> ()
{-# external_resources: {tool: {checked: true, note: "text", blob: "0x01000000ab", empty: "0x08000000"}} #-}
