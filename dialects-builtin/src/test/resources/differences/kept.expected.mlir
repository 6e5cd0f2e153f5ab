module {
  "x.op"() {a = @""} : () -> ()
}

// -----
module {
  "x.op"() {a = !x<a<b>c<d>>} : () -> ()
}

// -----
module {
  "x.op"() {a = sparse<[[]], 5> : tensor<i32>} : () -> ()
}

// -----
module {
  "x.op"() {a = sparse<[0, 0], [1, 7]> : tensor<2xi32>} : () -> ()
}

// -----
module {
  "x.op"() {a = tensor<2xi8, strided<[1]>>} : () -> ()
}

// -----
module {
  "x.op"() {a = 1.00000000000000000000999999999999995 : f128} : () -> ()
}

// -----
#map = affine_map<(d0) -> (d0 + 1)>
module {
  "x.op"() {a = #x.tile<#map, 4 : i32, f32, "#size", #unknown>} : () -> ()
}

// -----
module {
  "x.op"() {a = #x.constant<dense_resource<blob> : tensor<1xi8>>} : () -> ()
}

{-#
  dialect_resources: {
    builtin: {
      blob: "0x0100000007"
    }
  }
#-}

