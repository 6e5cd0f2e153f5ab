#map = affine_map<()[s0, s1] -> (s0 * 2 + 5, s1)>
#set = affine_set<(d0)[s0] : (d0 * 2 - s0 - 3 >= 0)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: f32, %arg3: memref<?xf32>) {
    affine.for %arg4 = 4 to min #map()[%arg0, %arg1] {
      affine.if #set(%arg4)[%arg0] {
        affine.store %arg2, %arg3[0] : memref<?xf32>
      }
      affine.parallel (%arg5) = (4) to (min(symbol(%arg0) + 3, %arg4 * 2)) {
        affine.store %arg2, %arg3[0] : memref<?xf32>
      }
    }
    return
  }
}

// -----
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2)>
module {
  func.func @f(%arg0: f32, %arg1: memref<?xf32>) {
    affine.for %arg2 = 0 to 4 {
      affine.for %arg3 = #map(%arg2) to #map1(%arg2) {
        affine.store %arg0, %arg1[0] : memref<?xf32>
      }
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: f32) -> (f32, index, index, index) {
    return %arg2, %arg0, %arg1, %arg1 : f32, index, index, index
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: index) -> (index, index, index) {
    %0:2 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (index, index) {
      affine.yield %arg4, %arg3 : index, index
    }
    %1 = affine.for %arg2 = 0 to %arg0 iter_args(%arg3 = %arg0) -> (index) {
      affine.yield %arg1 : index
    }
    %2 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %arg0) -> (index) {
      affine.yield %arg2 : index
    }
    return %0#0, %1, %2 : index, index, index
  }
}

// -----
module {
  func.func @f(%arg0: index) {
    affine.for %arg1 = 0 to %arg0 step 0 {
    }
    return
  }
}

