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
module {
  "x.op"() {a = #x.tile<#shift, #size, !element, "#size", #unknown>} : () -> ()
}

// -----
module {
  "x.op"() {a = #x.constant<dense_resource<blob> : tensor<1xi8>>} : () -> ()
}

