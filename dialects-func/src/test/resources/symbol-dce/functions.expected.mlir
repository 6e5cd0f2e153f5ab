module {
  func.func private @called()
  func.func private @named()
  func.func @f() -> (() -> ()) {
    call @called() : () -> ()
    %f = constant @named : () -> ()
    return %f : () -> ()
  }
}

