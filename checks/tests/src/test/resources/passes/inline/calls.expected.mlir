module {
  func.func @quadruple(%arg0: i32) -> i32 {
    %0 = arith.addi %arg0, %arg0 : i32
    %1 = arith.addi %0, %0 : i32
    return %1 : i32
  }
  func.func @twelve() -> i32 {
    %c12_i32 = arith.constant 12 : i32
    return %c12_i32 : i32
  }
}

// -----
module {
  func.func private @pick(%arg0: i1) -> i32 {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %0 = call @first() : () -> i32
    return %0 : i32
  ^bb2:  // pred: ^bb0
    %1 = call @second() : () -> i32
    return %1 : i32
  }
  func.func private @first() -> i32
  func.func private @second() -> i32
  func.func @caller(%arg0: i1, %arg1: i1) -> i32 {
    scf.if %arg1 {
      %4 = func.call @pick(%arg0) : (i1) -> i32
    }
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %0 = call @first() : () -> i32
    cf.br ^bb3(%0 : i32)
  ^bb2:  // pred: ^bb0
    %1 = call @second() : () -> i32
    cf.br ^bb3(%1 : i32)
  ^bb3(%2: i32):  // 2 preds: ^bb1, ^bb2
    %3 = arith.muli %2, %2 : i32
    return %3 : i32
  }
}

// -----
module {
  func.func @caller(%arg0: i32) -> i32 {
    %0 = arith.muli %arg0, %arg0 : i32
    return %0 : i32
  }
}

// -----
module {
  func.func private @nothing() {
    return
  }
  func.func @caller() -> (() -> ()) {
    %f = constant @nothing : () -> ()
    return %f : () -> ()
  }
}

// -----
module {
  func.func private @refuses() attributes {no_inline} {
    return
  }
  func.func private @willing() {
    return
  }
  func.func private @unknown() {
    "x.op"() : () -> ()
    return
  }
  func.func @caller() {
    call @refuses() : () -> ()
    call @willing() {no_inline} : () -> ()
    call @unknown() : () -> ()
    return
  }
}

// -----
module {
  func.func private @sink(memref<1024xi32>)
  func.func private @scratch() {
    %alloca = memref.alloca() : memref<1024xi32>
    call @sink(%alloca) : (memref<1024xi32>) -> ()
    return
  }
  func.func @caller(%arg0: index, %arg1: index) {
    scf.for %arg2 = %arg0 to %arg1 step %arg1 {
      func.call @scratch() : () -> ()
    }
    return
  }
}

// -----
module {
  module @inner {
    func.func private @f()
    func.func @caller() {
      call @f() : () -> ()
      return
    }
  }
}

