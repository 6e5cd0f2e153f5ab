func.func @f(%a: memref<8x8xf32>, %b: memref<64xf32, 1>, %tag: memref<1xi32>, %i: index, %j: index, %n: index) {
  memref.dma_start %a[%i, %j], %b[%i], %n, %tag[%i] : memref<8x8xf32>, memref<64xf32, 1>, memref<1xi32>
  memref.dma_start %b[%i], %a[%i, %j], %n, %tag[%i], %i, %j : memref<64xf32, 1>, memref<8x8xf32>, memref<1xi32>
  memref.dma_wait %tag[%i], %n : memref<1xi32>
  return
}

// -----

func.func @f(%m: memref<f32>, %i: index, %n: index) {
  // expected-error @+1 {{elements per stride}}
  memref.dma_start %m[], %m[], %n, %m[], %i : memref<f32>, memref<f32>, memref<f32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index, %n: index) {
  // expected-error @+1 {{one index for each dimension}}
  memref.dma_start %m[], %m[%i], %n, %m[%i] : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<f32>, %n: index) {
  // expected-error @+1 {{for its tag}}
  "memref.dma_start"(%m, %m, %n, %n) : (memref<f32>, memref<f32>, index, index) -> ()
  return
}

// -----

func.func @f(%m: memref<f32>, %k: i32) {
  // expected-error @+1 {{for its count}}
  "memref.dma_start"(%m, %m, %k, %m) : (memref<f32>, memref<f32>, i32, memref<f32>) -> ()
  return
}

// -----

func.func @f(%m: memref<1xi32>, %n: index) {
  // expected-error @+1 {{one index for each dimension}}
  memref.dma_wait %m[], %n : memref<1xi32>
  return
}
