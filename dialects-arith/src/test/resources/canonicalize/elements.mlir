// A splat stays one element, however large its shape.
%x = "my.values"() : () -> tensor<1000000x1000000xi32>
%a = arith.constant dense<6> : tensor<1000000x1000000xi32>
%one = arith.constant dense<1> : tensor<1000000x1000000xi32>
%0 = arith.addi %a, %one : tensor<1000000x1000000xi32>
%1 = arith.muli %x, %one : tensor<1000000x1000000xi32>
"my.use"(%0, %1) : (tensor<1000000x1000000xi32>, tensor<1000000x1000000xi32>) -> ()

// -----

// Each element is folded by itself.
%a = arith.constant dense<[1, -2, 100]> : vector<3xi8>
%b = arith.constant dense<3> : vector<3xi8>
%0 = arith.muli %a, %b : vector<3xi8>
%less = arith.cmpi slt, %a, %b : vector<3xi8>
%1 = arith.select %less, %a, %b : vector<3xi1>, vector<3xi8>
%2 = arith.extui %a : vector<3xi8> to vector<3xi80>
%3 = arith.sitofp %a : vector<3xi8> to vector<3xf16>
"my.use"(%0, %1, %2, %3) : (vector<3xi8>, vector<3xi8>, vector<3xi80>, vector<3xf16>) -> ()

// -----

// One element that cannot be folded leaves the whole op.
%a = arith.constant dense<[1, 0, 2]> : vector<3xi8>
%0 = arith.divui %a, %a : vector<3xi8>
"my.use"(%0) : (vector<3xi8>) -> ()

// -----

// Scalable vectors, and tensors with no elements.
%a = arith.constant dense<1.5> : vector<[4]xf32>
%0 = arith.mulf %a, %a : vector<[4]xf32>
%none = arith.constant dense<> : tensor<0xi8>
%1 = arith.addi %none, %none : tensor<0xi8>
"my.use"(%0, %1) : (vector<[4]xf32>, tensor<0xi8>) -> ()

// -----

// A sparse constant is spelled out.
%a = arith.constant sparse<[[0, 1], [1, 2], [0, 1]], [5, 7, 9]> : tensor<2x3xi32>
%0 = arith.addi %a, %a : tensor<2x3xi32>
"my.use"(%0) : (tensor<2x3xi32>) -> ()
