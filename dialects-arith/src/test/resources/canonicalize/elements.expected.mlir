module {
  %cst = arith.constant dense<7> : tensor<1000000x1000000xi32>
  %0 = "my.values"() : () -> tensor<1000000x1000000xi32>
  "my.use"(%cst, %0) : (tensor<1000000x1000000xi32>, tensor<1000000x1000000xi32>) -> ()
}

// -----
module {
  %cst = arith.constant dense<[3, -6, 44]> : vector<3xi8>
  %cst_0 = arith.constant dense<[1, -2, 3]> : vector<3xi8>
  %cst_1 = arith.constant dense<[1, 254, 100]> : vector<3xi80>
  %cst_2 = arith.constant dense<[1.000000e+00, -2.000000e+00, 1.000000e+02]> : vector<3xf16>
  "my.use"(%cst, %cst_0, %cst_1, %cst_2) : (vector<3xi8>, vector<3xi8>, vector<3xi80>, vector<3xf16>) -> ()
}

// -----
module {
  %cst = arith.constant dense<[1, 0, 2]> : vector<3xi8>
  %0 = arith.divui %cst, %cst : vector<3xi8>
  "my.use"(%0) : (vector<3xi8>) -> ()
}

// -----
module {
  %cst = arith.constant dense<2.250000e+00> : vector<[4]xf32>
  %cst_0 = arith.constant dense<> : tensor<0xi8>
  "my.use"(%cst, %cst_0) : (vector<[4]xf32>, tensor<0xi8>) -> ()
}

// -----
module {
  %cst = arith.constant dense<[[0, 10, 0], [0, 0, 14]]> : tensor<2x3xi32>
  "my.use"(%cst) : (tensor<2x3xi32>) -> ()
}

