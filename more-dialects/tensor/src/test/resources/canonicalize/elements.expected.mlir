module {
  func.func @f(%arg0: index) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
    %c3_i8 = arith.constant 3 : i8
    %c7_i8 = arith.constant 7 : i8
    %extracted = tensor.extract %cst[%c2, %c0] : tensor<2x2xi8>
    "my.use"(%c3_i8, %c7_i8, %extracted) : (i8, i8, i8) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: f32, %arg2: f32, %arg3: index, %arg4: index) {
    %inserted = tensor.insert %arg1 into %arg0[%arg3] : tensor<?xf32>
    %extracted = tensor.extract %inserted[%arg4] : tensor<?xf32>
    "my.use"(%arg2, %arg1, %extracted) : (f32, f32, f32) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: index) {
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
    %cst_1 = arith.constant dense<> : tensor<0xi8>
    %cst_2 = arith.constant dense<1.000000e+00> : tensor<3xf32>
    %splat = tensor.splat %cst[%arg0] : tensor<?xf32>
    "my.use"(%cst_0, %cst_1, %cst_2, %splat) : (tensor<2xf32>, tensor<0xi8>, tensor<3xf32>, tensor<?xf32>) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: tensor<3x1xi32>, %arg2: tensor<2xi32>) {
    %cst = arith.constant dense<7> : tensor<4xi8>
    %cst_0 = arith.constant dense<7> : tensor<2xi8>
    %cst_1 = arith.constant dense<7> : tensor<3xi8>
    %cst_2 = arith.constant dense<7> : tensor<2x2xi8>
    "my.use"(%cst, %cst_0, %cst_1, %cst_2) : (tensor<4xi8>, tensor<2xi8>, tensor<3xi8>, tensor<2x2xi8>) -> ()
    return
  }
}

