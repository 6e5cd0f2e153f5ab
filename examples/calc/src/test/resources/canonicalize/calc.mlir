func.func @constants() -> i64 {
  %a = arith.constant -7 : i64
  %b = arith.constant 3 : i64
  %quotient = calc.div %a, %b
  %rest = calc.mod %a, %b
  %product = calc.mul %quotient, %b
  %difference = calc.sub %product, %rest
  %sum = calc.add %difference, %b
  return %sum : i64
}

func.func @doubling(%x: i64) -> i64 {
  %two = arith.constant 2 : i64
  %0 = calc.mul %two, %x
  return %0 : i64
}

func.func @failures_stay(%n: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %unused = calc.div %zero, %zero
  %array = calc.new %n
  %length = calc.length %array
  return %length : i64
}
