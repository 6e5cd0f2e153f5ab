func.func @f(%n: index, %k: index, %m: memref<?xf32>, %grid: memref<?x8xf32>, %cell: memref<f32>, %tag: memref<1xi32>) {
  affine.dma_start %m[%n], %grid[%n + 1, symbol(%k)], %tag[0], %n : memref<?xf32>, memref<?x8xf32>, memref<1xi32>
  affine.dma_start %cell[], %m[%k], %tag[%k mod 1], %n, %k, %n : memref<f32>, memref<?xf32>, memref<1xi32>
  affine.for %i = 0 to 4 {
    %count = arith.addi %i, %i : index
    affine.dma_wait %tag[symbol(%i)], %count : memref<1xi32>
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %m: memref<?xf32>, %tag: memref<1xi32>) {
  // expected-error @+1 {{but has 2 there}}
  affine.dma_start %m[0], %m[4], %tag[0], %n, %k : memref<?xf32>, memref<?xf32>, memref<1xi32>
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<?xf32>, %tag: memref<1xi32>) {
  // expected-error @+1 {{ranked memref as operand #1}}
  "affine.dma_start"(%m, %x, %tag, %n) {src_map = affine_map<() -> (0)>, dst_map = affine_map<() -> (0)>, tag_map = affine_map<() -> (0)>} : (memref<?xf32>, f32, memref<1xi32>, index) -> ()
  return
}

// -----

func.func @f(%n: index, %m: memref<?xf32>, %tag: memref<1xi32>) {
  affine.for %i = 0 to 4 {
    %0 = arith.muli %i, %i : index
    // expected-error @+1 {{as a dimension}}
    affine.dma_start %m[%0], %m[4], %tag[0], %n : memref<?xf32>, memref<?xf32>, memref<1xi32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{but found f32}}
  affine.dma_wait %x[0], %n : f32
  return
}

// -----

func.func @f(%n: index, %tag: memref<1xi32>) {
  affine.for %i = 0 to 4 {
    %0 = arith.muli %i, %i : index
    // expected-error @+1 {{as a dimension}}
    affine.dma_wait %tag[%0], %n : memref<1xi32>
  }
  return
}
