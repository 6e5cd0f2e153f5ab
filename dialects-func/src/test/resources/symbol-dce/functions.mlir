// A private function lives only if a live call or constant names it.
func.func private @called()
func.func private @named()
func.func private @unused()
func.func private @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}
func.func @f() -> (() -> ()) {
  call @called() : () -> ()
  %f = constant @named : () -> ()
  return %f : () -> ()
}
