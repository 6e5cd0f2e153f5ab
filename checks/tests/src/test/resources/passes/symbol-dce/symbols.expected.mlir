module {
  func.func @public() {
    call @called() : () -> ()
    %0 = memref.get_global @read : memref<i32>
    return
  }
  func.func private @called() {
    call @declared() : () -> ()
    return
  }
  func.func private @declared()
  memref.global "private" @read : memref<i32> = dense<1>
}

// -----
module {
  "x.op"() {deep = [{key = @outer::@inner}]} : () -> ()
  module @outer attributes {sym_visibility = "private"} {
    func.func nested @inner()
  }
}

// -----
module {
  "x.op"() ({
    "x.inner"() {callee = @in_region} : () -> ()
  }) {text = #x.attribute<@in_text>} : () -> ()
  func.func private @in_region()
  func.func private @in_text()
}

