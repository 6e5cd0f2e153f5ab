module {
  func.func @equal_sums(%arg0: i8) -> (i8, i8) {
    %0 = sat.add %arg0, %arg0 : i8
    return %0, %0 : i8, i8
  }
}

