module {
  func.func @nested(%arg0: index, %arg1: index) {
    %0 = arith.muli %arg1, %arg1 : index
    scf.for %arg2 = %arg0 to %arg0 step %arg0 {
      %1 = arith.addi %0, %arg2 : index
      scf.for %arg3 = %arg0 to %arg0 step %arg0 {
        %2 = arith.addi %1, %arg3 : index
        "x.use"(%2) : (index) -> ()
      }
    }
    return
  }
}

// -----
module {
  func.func @traps(%arg0: index, %arg1: i32, %arg2: i32) {
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c-1_i32 = arith.constant -1 : i32
    %0 = arith.divsi %arg1, %c2_i32 : i32
    %1 = arith.divui %arg1, %c-1_i32 : i32
    scf.for %arg3 = %arg0 to %arg0 step %arg0 {
      %2 = arith.divsi %arg1, %arg2 : i32
      %3 = arith.divui %arg1, %c0_i32 : i32
      %4 = arith.divsi %arg1, %c-1_i32 : i32
      %5 = arith.remsi %arg1, %arg2 : i32
      %6 = arith.remui %arg1, %arg2 : i32
      %7 = arith.floordivsi %arg1, %arg2 : i32
      %8 = arith.ceildivui %arg1, %arg2 : i32
      "x.use"(%2, %3, %4, %0, %1, %5, %6, %7, %8) : (i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ()
    }
    return
  }
}

// -----
module {
  func.func @effects(%arg0: index, %arg1: memref<i32>) {
    scf.for %arg2 = %arg0 to %arg0 step %arg0 {
      %0 = memref.load %arg1[] : memref<i32>
      %alloc = memref.alloc() : memref<i32>
      %1 = "x.next"() : () -> i32
      "x.use"(%0, %alloc, %1) : (i32, memref<i32>, i32) -> ()
    }
    return
  }
}

// -----
module {
  func.func @regions(%arg0: index, %arg1: i1) {
    %0 = scf.if %arg1 -> (index) {
      scf.yield %arg0 : index
    } else {
      %1 = arith.addi %arg0, %arg0 : index
      scf.yield %1 : index
    }
    scf.for %arg2 = %arg0 to %arg0 step %arg0 {
      %1 = scf.if %arg1 -> (index) {
        scf.yield %arg0 : index
      } else {
        scf.yield %arg2 : index
      }
      %2 = scf.if %arg1 -> (index) {
        scf.yield %arg0 : index
      } else {
        %3 = arith.divui %arg0, %arg0 : index
        scf.yield %3 : index
      }
      "x.use"(%0, %1, %2) : (index, index, index) -> ()
    }
    return
  }
}

// -----
module {
  func.func @while(%arg0: i32, %arg1: i1) -> i32 {
    %0 = arith.muli %arg0, %arg0 : i32
    %1 = arith.addi %arg0, %arg0 : i32
    %2 = scf.while (%arg2 = %arg0) : (i32) -> i32 {
      %3 = arith.cmpi slt, %arg2, %0 : i32
      scf.condition(%3) %arg2 : i32
    } do {
    ^bb0(%arg2: i32):
      %3 = arith.addi %arg2, %1 : i32
      scf.while : () -> () {
        scf.condition(%arg1)
      } do {
        scf.yield
      }
      scf.yield %3 : i32
    }
    return %2 : i32
  }
}

