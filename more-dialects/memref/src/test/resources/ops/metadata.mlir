func.func @f(%m: memref<4x?xf32, strided<[?, 1], offset: ?>, 1>, %any: memref<*xf32>, %cell: memref<i8>, %i: index) {
  %0 = memref.dim %m, %i : memref<4x?xf32, strided<[?, 1], offset: ?>, 1>
  %1 = memref.dim {test.note} %any, %i : memref<*xf32>
  %2 = memref.rank %any : memref<*xf32>
  %3 = memref.extract_aligned_pointer_as_index %any : memref<*xf32> -> index
  %4:6 = memref.extract_strided_metadata %m : memref<4x?xf32, strided<[?, 1], offset: ?>, 1> -> memref<f32, 1>, index, index, index, index, index
  %5:2 = memref.extract_strided_metadata %cell : memref<i8> -> memref<i8>, index {test.note}
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<?xi8>) {
  %0 = memref.assume_alignment %a, 16 : memref<4xf32>
  %1:2 = memref.distinct_objects %a, %b : memref<4xf32>, memref<?xi8>
  return
}

// -----

func.func @f(%m: memref<f32>, %i: index) {
  // expected-error @+1 {{which has none}}
  %0 = memref.dim %m, %i : memref<f32>
  return
}

// -----

func.func @f(%m: tensor<4xf32>) {
  // expected-error @+1 {{tensor<4xf32>}}
  %0 = memref.rank %m : tensor<4xf32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @+1 {{i64}}
  %0 = memref.extract_aligned_pointer_as_index %m : memref<f32> -> i64
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{sizes}}
  %0:2 = memref.extract_strided_metadata %m : memref<4xf32> -> memref<f32>, index
  return
}

// -----

func.func @f(%m: memref<f32, 1>) {
  // expected-error @+1 {{memref<f32, 1>}}
  %0:2 = memref.extract_strided_metadata %m : memref<f32, 1> -> memref<f32>, index
  return
}

// -----

func.func @f(%m: memref<4xf32, affine_map<(d0) -> (d0 floordiv 2)>>) {
  // expected-error @+1 {{a strided layout}}
  %0:4 = memref.extract_strided_metadata %m : memref<4xf32, affine_map<(d0) -> (d0 floordiv 2)>> -> memref<f32>, index, index, index
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{a power of two}}
  %0 = memref.assume_alignment %m, 12 : memref<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{at least one operand}}
  "memref.distinct_objects"() : () -> ()
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{memref<4xf32>}}
  %0 = "memref.distinct_objects"(%m) : (memref<4xf32>) -> memref<?xf32>
  return
}
