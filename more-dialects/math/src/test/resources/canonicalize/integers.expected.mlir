module {
  func.func @f() {
    %cst = arith.constant dense<[8, 4, 0, 0]> : vector<4xi8>
    %cst_0 = arith.constant dense<[8, 2, 7, 0]> : vector<4xi8>
    %cst_1 = arith.constant dense<[0, 2, 1, 7]> : vector<4xi8>
    %cst_2 = arith.constant dense<[0, 12, -128, 3]> : vector<4xi8>
    "my.use"(%cst, %cst_0, %cst_1, %cst_2) : (vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>) -> ()
    return
  }
}

// -----
module {
  func.func @f() {
    %cst = arith.constant dense<[1, -13, 0, -1, 1]> : vector<5xi8>
    "my.use"(%cst) : (vector<5xi8>) -> ()
    return
  }
}

// -----
module {
  func.func @f() {
    %c0_i128 = arith.constant 0 : i128
    %c-1_i128 = arith.constant -1 : i128
    %0 = math.ipowi %c0_i128, %c-1_i128 : i128
    "my.use"(%0) : (i128) -> ()
    return
  }
}

