func.func @f(%n: index, %k: index) -> (index, index, index, index, index, index) {
  %seven = arith.constant -7 : index
  %0 = affine.apply affine_map<(d0)[s0] -> (s0)>(%n)[%k]
  %1 = affine.apply affine_map<(d0, d1) -> ((d0 floordiv 2) * 100 + (d0 ceildiv 2) * 10 + d0 mod 2)>(%seven, %n)
  %2 = affine.min affine_map<(d0) -> (d0, 3)>(%seven)
  %3 = affine.max affine_map<(d0) -> (d0, 3)>(%seven)
  %4 = affine.min affine_map<(d0, d1) -> (d0 + 1, d1)>(%seven, %n)
  %5 = affine.max affine_map<(d0)[s0] -> (s0)>(%n)[%k]
  return %0, %1, %2, %3, %4, %5 : index, index, index, index, index, index
}

// -----

// What is undefined, or overflows, stays.
func.func @f() -> (index, index, index) {
  %zero = arith.constant 0 : index
  %huge = arith.constant 9223372036854775807 : index
  %0 = affine.apply affine_map<()[s0] -> (1 floordiv s0)>()[%zero]
  %1 = affine.apply affine_map<(d0) -> (d0 * 2)>(%huge)
  %2:2 = affine.delinearize_index %huge into (%zero) : index, index
  return %0, %1, %2#1 : index, index, index
}

// -----

func.func @f(%n: index, %k: index) -> (index, index, index, index, index, index, index, index, index) {
  %seven = arith.constant -7 : index
  %four = arith.constant 4 : index
  %0:3 = affine.delinearize_index %seven into (5, 3, %four) : index, index, index
  %1 = affine.delinearize_index %n into (4) : index
  %2:2 = affine.delinearize_index %n into (%k, %four) : index, index
  %3 = affine.linearize_index [%seven, %four, %four] by (5, 10) : index
  %4 = affine.linearize_index [%k] by (4) : index
  %5 = affine.linearize_index disjoint [%n, %k] by (%four) : index
  %6 = affine.linearize_index [] by () : index
  return %0#0, %0#1, %0#2, %1, %2#1, %3, %4, %5, %6 : index, index, index, index, index, index, index, index, index
}

// -----

func.func @f(%n: index, %tag: memref<1xi32>) {
  %cast = memref.cast %tag : memref<1xi32> to memref<?xi32>
  %0 = affine.load %cast[0] : memref<?xi32>
  affine.store %0, %cast[%n] : memref<?xi32>
  affine.prefetch %cast[0], read, locality<1>, data : memref<?xi32>
  affine.dma_start %cast[0], %cast[1], %cast[0], %n : memref<?xi32>, memref<?xi32>, memref<?xi32>
  affine.dma_wait %cast[0], %n : memref<?xi32>
  return
}

// -----

memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
memref.global "private" constant @sevens : memref<4xi32> = dense<7>
memref.global "private" @changing : memref<4xi32> = dense<7>
func.func @f(%n: index) -> (i32, i32, i32, i32) {
  %table = memref.get_global @table : memref<2x2xi32>
  %sevens = memref.get_global @sevens : memref<4xi32>
  %changing = memref.get_global @changing : memref<4xi32>
  %0 = affine.load %table[1, 0] : memref<2x2xi32>
  %1 = affine.load %sevens[%n] : memref<4xi32>
  %2 = affine.load %table[%n, 0] : memref<2x2xi32>
  %3 = affine.load %changing[0] : memref<4xi32>
  return %0, %1, %2, %3 : i32, i32, i32, i32
}
