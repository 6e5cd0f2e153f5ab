func.func @double_one(%from: !calc.array, %i: i64) -> !calc.array {
  %n = calc.length %from
  %to = calc.new %n
  %element = calc.get %from[%i]
  %twice = calc.add %element, %element
  calc.set %to[%i] = %twice
  return %to : !calc.array
}
