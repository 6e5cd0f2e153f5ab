func.func @f(%n: index, %k: index) -> (index) {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 3 + s0 - 1)>(%n)[%k]
  %1 = affine.apply affine_map<(d0)[s0] -> (d0 mod 3 + d0 floordiv s0)>(%n)[%k]
  %2 = affine.apply affine_map<(d0) -> (d0 ceildiv 3)>(%n)
  %3 = affine.min affine_map<(d0, d1) -> (d0, d1, 4)>(%0, %1)
  %4 = affine.max affine_map<(d0, d1) -> (d0, d1)>(%2, %3)
  return %4 : index
}

// -----

func.func @f(%n: index, %k: index, %x: f32, %m: memref<?xf32>) {
  %0:3 = affine.delinearize_index %n into (5, %k, 4) : index, index, index
  affine.for %i = 0 to 4 {
    %1 = affine.linearize_index disjoint [%i, %0#1, %0#2] by (%k, 3) : index
    affine.store %x, %m[%1] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %m: memref<?xf32>, %grid: memref<?x8xf32>, %tag: memref<1xi32>) {
  %0 = affine.load %grid[%n + 1, symbol(%k)] : memref<?x8xf32>
  affine.store %0, %m[0] : memref<?xf32>
  affine.prefetch %m[%n * 2], write, locality<1>, data : memref<?xf32>
  affine.dma_start %m[%n], %grid[%n + 1, 0], %tag[0], %n, %k, %k : memref<?xf32>, memref<?x8xf32>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  return
}
