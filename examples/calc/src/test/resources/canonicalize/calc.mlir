func.func @constants() -> !calc.number {
  %a = calc.constant <1.0, 2.0>
  %b = calc.conj %a
  %c = calc.mul %a, %b
  %d = calc.add %c, %a
  %e = calc.sub %d, %b
  return %e : !calc.number
}

func.func @conjugates(%z: !calc.number) -> (!calc.number, f32) {
  %once = calc.conj %z
  %twice = calc.conj %once
  %re = calc.real %once
  return %twice, %re : !calc.number, f32
}

func.func @unused_loop(%n: f32, %z: !calc.number) {
  %0 = calc.repeat %n(%z) {
  ^bb0(%w: !calc.number):
    %square = calc.mul %w, %w
    calc.next(%square)
  }
  return
}
