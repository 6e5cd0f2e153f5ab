// A call to a known function is direct, and keeps what it says about its operands.
func.func private @g(i8) -> i8
func.func @f(%x: i8, %unknown: (i8) -> i8) -> i8 {
  %g = constant @g : (i8) -> i8
  %0 = call_indirect %g(%x) {arg_attrs = [{my.signed}]} : (i8) -> i8
  %1 = call_indirect %unknown(%0) : (i8) -> i8
  return %1 : i8
}

// -----

// Equal constants are merged and unused ones erased, but an unused call stays.
func.func private @g() -> i8
func.func @f() -> (() -> i8, () -> i8) {
  %a = constant @g : () -> i8
  %b = constant @g : () -> i8
  %unused = constant @f : () -> (() -> i8, () -> i8)
  %0 = call @g() : () -> i8
  return %a, %b : () -> i8, () -> i8
}
