// Integers of any width and signedness.
"x.op"() {a = [i0, i1, i7, si8, ui64, i007, i16777215, index, none]} : () -> ()

// -----

// Every float type.
"x.op"() {a = [f16, bf16, tf32, f32, f64, f80, f128]} : () -> ()
"x.op"() {a = [f8E5M2, f8E4M3, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E3M4, f8E8M0FNU]} : () -> ()
"x.op"() {a = [f6E2M3FN, f6E3M2FN, f4E2M1FN]} : () -> ()

// -----

// Composite types.
"x.op"() {a = [complex<f32>, complex<si3>, tuple<>, tuple<i1, tuple<none, index>>]} : () -> ()
"x.op"() {a = [() -> (), (i1) -> (i8), (i1, f32) -> (i8, i8), () -> (() -> i1)]} : () -> ()

// -----

// Vectors.
"x.op"() {a = [vector<f32>, vector<4xindex>, vector<2x[4]x[1]xi8>, vector<2 x 3 x f16>]} : () -> ()

// -----

// Tensors. A size of zero is not the start of a hexadecimal number.
"x.op"() {a = [tensor<f32>, tensor<0xf32>, tensor<0x1x0xf16>, tensor<?x4xcomplex<f64>>, tensor<*xi1>]} : () -> ()
"x.op"() {a = [tensor<2xvector<2xi8>>, tensor<2x!x.t>, tensor<2xi8, "packed">, tensor<2xi8, 1>]} : () -> ()

// -----

// Memrefs leave out an identity map and the memory space zero.
"x.op"() {a = [memref<f32>, memref<?x4xi8>, memref<*xf32>, memref<2xmemref<?xi8>>, memref<*xi8, 3>]} : () -> ()
"x.op"() {a = [memref<2xi8, affine_map<(i) -> (i)>, 0>, memref<2xi8, affine_map<(i)[n] -> (i + n)>, 1 : i32>]} : () -> ()
"x.op"() {a = [memref<2x2xi8, strided<[?, 1], offset: ?>, "gpu">, memref<2xi8, {bank = 1}>]} : () -> ()

// -----

// Types of other dialects take the short spelling where they can.
"x.op"() {a = [!x.t, !x<t>, !x<"text">, !x<two words>, !x.t<(a) -> [b], "\22>">, !x<>]} : () -> ()
