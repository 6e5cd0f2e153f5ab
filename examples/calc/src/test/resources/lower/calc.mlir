func.func @power(%n: !calc.number, %z: !calc.number) -> !calc.number {
  %count = calc.real %n
  %0 = calc.repeat %count(%z) {
  ^bb0(%w: !calc.number):
    %product = calc.mul %w, %z
    calc.next(%product)
  }
  return %0 : !calc.number
}

func.func @caller(%z: !calc.number) -> !calc.number {
  %k = calc.constant <1.0, 2.0>
  %a = calc.add %z, %k
  %b = calc.sub %z, %k
  %c = calc.conj %b
  %0 = call @power(%a, %c) : (!calc.number, !calc.number) -> !calc.number
  return %0 : !calc.number
}
