// CHECK-LABEL: @tensors
// CHECK: %[[SUM:.*]] = linalg.add
// CHECK-NEXT: return %[[SUM]], %[[SUM]]
func.func @tensors(%t: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = linalg.add ins(%t, %t : tensor<4xf32>, tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.add ins(%t, %t : tensor<4xf32>, tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %unused = linalg.softmax dimension(0) ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %0, %1 : tensor<4xf32>, tensor<4xf32>
}

// -----

// CHECK-LABEL: @buffers
// CHECK-NEXT: memref.load
// CHECK-NEXT: linalg.fill
// CHECK-NEXT: memref.load
func.func @buffers(%m: memref<f32>, %x: f32) -> (f32, f32) {
  %0 = memref.load %m[] : memref<f32>
  linalg.fill ins(%x : f32) outs(%m : memref<f32>)
  %1 = memref.load %m[] : memref<f32>
  return %0, %1 : f32, f32
}

// -----

// Each index is that of its own op's loop.
// CHECK-LABEL: @nested
// CHECK: %[[OUTER:.*]] = linalg.index 0
// CHECK-NEXT: linalg.map
// CHECK: %[[INNER:.*]] = linalg.index 0
// CHECK-NEXT: arith.addi %[[OUTER]], %[[INNER]]
// CHECK: linalg.yield %[[OUTER]]
func.func @nested(%a: memref<4xindex>, %b: memref<5xindex>) {
  linalg.map outs(%a : memref<4xindex>) (%x: index) {
    %i = linalg.index 0 : index
    %again = linalg.index 0 : index
    linalg.map outs(%b : memref<5xindex>) (%y: index) {
      %j = linalg.index 0 : index
      %sum = arith.addi %i, %j : index
      linalg.yield %sum : index
    }
    linalg.yield %again : index
  }
  return
}
