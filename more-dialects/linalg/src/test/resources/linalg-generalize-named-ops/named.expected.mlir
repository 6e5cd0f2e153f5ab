#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: memref<?x4xi8>, %arg1: memref<?x5xi8>, %arg2: memref<4x5xi32>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<?x4xi8>, memref<?x5xi8>) outs(%arg2 : memref<4x5xi32>) {
    ^bb0(%in: i8, %in_0: i8, %out: i32):
      %0 = arith.extui %in : i8 to i32
      %1 = arith.extui %in_0 : i8 to i32
      %2 = arith.muli %0, %1 : i32
      %3 = arith.addi %out, %2 : i32
      linalg.yield %3 : i32
    }
    return
  }
}

// -----
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4, d2 * 3 + d5 * 2, d6)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5, d6, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
module {
  func.func @f(%arg0: memref<1x?x?x2xi8>, %arg1: memref<3x3x2x4xi8>, %arg2: i32, %arg3: i32, %arg4: memref<1x?x?x4xi32>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1, %arg2, %arg3 : memref<1x?x?x2xi8>, memref<3x3x2x4xi8>, i32, i32) outs(%arg4 : memref<1x?x?x4xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %0 = arith.extsi %in : i8 to i32
      %1 = arith.subi %0, %in_1 : i32
      %2 = arith.extsi %in_0 : i8 to i32
      %3 = arith.subi %2, %in_2 : i32
      %4 = arith.muli %1, %3 : i32
      %5 = arith.addi %out, %4 : i32
      linalg.yield %5 : i32
    }
    return
  }
}

// -----
#map = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1 + d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
module {
  func.func @f(%arg0: memref<?x?x?xf32>, %arg1: memref<?x?xf32>, %arg2: memref<?x?x?xf32>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<?x?x?xf32>, memref<?x?xf32>) outs(%arg2 : memref<?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    return
  }
}

// -----
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1 + d3, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f(%arg0: memref<?x?x?xi8>, %arg1: memref<2xi8>, %arg2: memref<?x?x?xi16>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<?x?x?xi8>, memref<2xi8>) outs(%arg2 : memref<?x?x?xi16>) {
    ^bb0(%in: i8, %in_0: i8, %out: i16):
      %0 = arith.extui %in : i8 to i16
      %1 = arith.minui %out, %0 : i16
      linalg.yield %1 : i16
    }
    return
  }
}

// -----
#map = affine_map<(d0, d1) -> ()>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f(%arg0: f64, %arg1: f64, %arg2: i32, %arg3: memref<2x3xf32>) {
    %c12345_i32 = arith.constant 12345 : i32
    %c1103515245_i32 = arith.constant 1103515245 : i32
    %cst = arith.constant 0x41DFFFFFFFC00000 : f64
    %cst_0 = arith.constant 2.3283063999999999E-10 : f64
    linalg.generic {indexing_maps = [#map, #map, #map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1, %arg2 : f64, f64, i32) outs(%arg3 : memref<2x3xf32>) {
    ^bb0(%in: f64, %in_1: f64, %in_2: i32, %out: f32):
      %0 = linalg.index 1 : index
      %1 = arith.index_cast %0 : index to i32
      %2 = linalg.index 0 : index
      %3 = arith.index_cast %2 : index to i32
      %4 = arith.addi %3, %in_2 : i32
      %5 = arith.muli %4, %c1103515245_i32 : i32
      %6 = arith.addi %5, %c12345_i32 : i32
      %7 = arith.addi %1, %6 : i32
      %8 = arith.muli %7, %c1103515245_i32 : i32
      %9 = arith.addi %8, %c12345_i32 : i32
      %10 = arith.sitofp %9 : i32 to f64
      %11 = arith.addf %10, %cst : f64
      %12 = arith.subf %in_1, %in : f64
      %13 = arith.mulf %12, %cst_0 : f64
      %14 = arith.mulf %11, %13 : f64
      %15 = arith.addf %14, %in : f64
      %16 = arith.truncf %15 : f64 to f32
      linalg.yield %16 : f32
    }
    return
  }
}

// -----
#map = affine_map<(d0, d1) -> ()>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f(%arg0: memref<f32>, %arg1: memref<2x3xf32>) {
    %cst = arith.constant 1.000000e+00 : f32
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : memref<f32>) outs(%arg1 : memref<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = arith.divf %cst, %in : f32
      linalg.yield %0 : f32
    }
    return
  }
}

// -----
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f(%arg0: memref<?xf32>, %arg1: memref<?xf32>, %arg2: memref<f32>) {
    linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%arg0, %arg1 : memref<?xf32>, memref<?xf32>) outs(%arg2 : memref<f32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    return
  }
}

// -----
#map = affine_map<(d0, d1, d2) -> (d2, d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f(%arg0: memref<2x3x4xi8>, %arg1: memref<3x4x2xi8>, %arg2: memref<2xi8>, %arg3: memref<2x3xi8>) {
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : memref<2x3x4xi8>) outs(%arg1 : memref<3x4x2xi8>) {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %in : i8
    }
    linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg2 : memref<2xi8>) outs(%arg3 : memref<2x3xi8>) {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %in : i8
    }
    return
  }
}

// -----
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f(%arg0: memref<2x3xf32>, %arg1: memref<3xf32>, %arg2: memref<2x3xf32>, %arg3: memref<2x3xf32>) {
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel"]} ins(%arg0 : memref<2x3xf32>) outs(%arg1 : memref<3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = arith.addf %out, %in : f32
      linalg.yield %0 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2 : memref<2x3xf32>) outs(%arg3 : memref<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %0 = math.exp %in : f32
      linalg.yield %0 : f32
    }
    return
  }
}

// -----
#map = affine_map<(d0, d1) -> ()>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f(%arg0: f32, %arg1: memref<2x3xf32>) {
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : f32) outs(%arg1 : memref<2x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    return
  }
}

// -----
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module {
  func.func @f(%arg0: tensor<2x3xf32>, %arg1: f32, %arg2: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x3xf32>, f32) outs(%arg2 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.addf %in, %in_0 : f32
      linalg.yield %1 : f32
    } -> tensor<2x3xf32>
    return %0 : tensor<2x3xf32>
  }
}

