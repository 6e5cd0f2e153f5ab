module {
  func.func @f(%arg0: i8, %arg1: i8) -> (i8, i8) {
    call @log(%arg0) : (i8) -> ()
    call @log(%arg1) : (i8) -> ()
    return %arg1, %arg0 : i8, i8
  }
  func.func private @log(i8)
}

// -----
module {
  func.func private @kept() attributes {no_inline} {
    return
  }
  func.func private @small() {
    return
  }
  func.func private @again() {
    call @again() : () -> ()
    return
  }
  func.func @f() {
    call @kept() : () -> ()
    call @small() {no_inline} : () -> ()
    call @again() : () -> ()
    return
  }
}

