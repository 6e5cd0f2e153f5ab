#map = affine_map<(d0, d1) -> (-6, d1)>
module {
  func.func @f(%arg0: index, %arg1: index) -> (index, index, index, index, index, index) {
    %c-7 = arith.constant -7 : index
    %c-429 = arith.constant -429 : index
    %c3 = arith.constant 3 : index
    %0 = affine.min #map(%c-7, %arg0)
    return %arg1, %c-429, %c-7, %c3, %0, %arg1 : index, index, index, index, index, index
  }
}

// -----
#map = affine_map<()[s0] -> (1 floordiv s0)>
#map1 = affine_map<(d0) -> (d0 * 2)>
module {
  func.func @f() -> (index, index, index) {
    %c0 = arith.constant 0 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0 = affine.apply #map()[%c0]
    %1 = affine.apply #map1(%c9223372036854775807)
    %2:2 = affine.delinearize_index %c9223372036854775807 into (%c0) : index, index
    return %0, %1, %2#1 : index, index, index
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: index) -> (index, index, index, index, index, index, index, index, index) {
    %c0 = arith.constant 0 : index
    %c-306 = arith.constant -306 : index
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    %0:2 = affine.delinearize_index %arg0 into (%arg1, 4) : index, index
    %1 = affine.linearize_index disjoint [%arg0, %arg1] by (4) : index
    return %c-1, %c1, %c1, %arg0, %0#1, %c-306, %arg1, %1, %c0 : index, index, index, index, index, index, index, index, index
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: memref<1xi32>) {
    %0 = affine.load %arg1[0] : memref<1xi32>
    affine.store %0, %arg1[%arg0] : memref<1xi32>
    affine.prefetch %arg1[0], read, locality<1>, data : memref<1xi32>
    affine.dma_start %arg1[0], %arg1[1], %arg1[0], %arg0 : memref<1xi32>, memref<1xi32>, memref<1xi32>
    affine.dma_wait %arg1[0], %arg0 : memref<1xi32>
    return
  }
}

// -----
module {
  memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
  memref.global "private" constant @sevens : memref<4xi32> = dense<7>
  memref.global "private" @changing : memref<4xi32> = dense<7>
  func.func @f(%arg0: index) -> (i32, i32, i32, i32) {
    %c7_i32 = arith.constant 7 : i32
    %c3_i32 = arith.constant 3 : i32
    %0 = memref.get_global @table : memref<2x2xi32>
    %1 = memref.get_global @changing : memref<4xi32>
    %2 = affine.load %0[%arg0, 0] : memref<2x2xi32>
    %3 = affine.load %1[0] : memref<4xi32>
    return %c3_i32, %c7_i32, %2, %3 : i32, i32, i32, i32
  }
}

