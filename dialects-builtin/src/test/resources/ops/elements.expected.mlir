module {
  "x.op"() {a = dense<[[1, 2, 3], [4, 5, -6]]> : tensor<2x3xi32>} : () -> ()
  "x.op"() {a = dense<[1.500000e+00, 0x7FC00000]> : vector<2xf32>} : () -> ()
  "x.op"() {a = dense<[true, false]> : memref<2xi1>} : () -> ()
  "x.op"() {a = dense<[(1,2), (3,4)]> : tensor<2xcomplex<i8>>} : () -> ()
  "x.op"() {a = dense<[-18446744073709551616, -1]> : tensor<2xi65>} : () -> ()
}

// -----
module {
  "x.op"() {a = dense<7> : tensor<2x2xindex>} : () -> ()
  "x.op"() {a = dense<(1.000000e+00,2.000000e+00)> : tensor<1000000x1000000xcomplex<f16>>} : () -> ()
  "x.op"() {a = dense<[0.000000e+00, -0.000000e+00]> : tensor<2xf64>} : () -> ()
}

// -----
module {
  "x.op"() {a = [dense<> : tensor<0xi8>, dense<> : tensor<2x0xi8>]} : () -> ()
}

// -----
module {
  "x.op"() {a = [dense<[1, -1]> : tensor<2xi16>, dense<1.000000e+00> : tensor<3xf32>]} : () -> ()
  "x.op"() {a = [dense<[true, false, true]> : tensor<3xi1>, dense<true> : tensor<20xi1>]} : () -> ()
}

// -----
module {
  "x.op"() {a = dense<"0x0001020304050600010203040506000102030405060001020304050600010203040506000102030405060001020304050600010203040506000102030405060001020304050600010203040506000102030405060001020304050600010203040506000102"> : tensor<101xi8>} : () -> ()
  "x.op"() {a = dense<"0x49922449922449922449922409"> : tensor<101xi1>} : () -> ()
}

// -----
module {
  "x.op"() {a = [dense<["a", "b\0A"]> : tensor<2x!x.string>, dense<"a"> : tensor<2x!x.string>]} : () -> ()
}

// -----
module {
  "x.op"() {a = sparse<[[0, 1], [2, 2]], [5, 7]> : tensor<3x3xi32>} : () -> ()
  "x.op"() {a = sparse<[0, 2], 1.500000e+00> : vector<3xf32>} : () -> ()
  "x.op"() {a = sparse<1, "a"> : tensor<2x2x!x.string>} : () -> ()
  "x.op"() {a = sparse<> : tensor<3x3xi32>} : () -> ()
}

// -----
module {
  "x.op"() {a = dense_resource<second> : tensor<2xi8>, b = dense_resource<"the first"> : tensor<1xi32>} : () -> ()
  "x.op"() {a = dense_resource<elsewhere> : tensor<8xf32>} : () -> ()
}

{-#
  dialect_resources: {
    builtin: {
      second: "0x010000000102",
      "the first": "0x040000002A000000"
    }
  }
#-}

// -----
module {
  "x.op"() : () -> ()
}

{-#
  external_resources: {
    tool: {
      checked: true,
      note: "text",
      blob: "0x01000000AB",
      empty: "0x00000000"
    }
  }
#-}

