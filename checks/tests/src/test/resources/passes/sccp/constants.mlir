// Only the assumption that %x stays 1 shows that the branch that changes it is never taken.
// CHECK-LABEL: @optimistic
// CHECK: return %c1_i32
func.func @optimistic(%again: i1) -> i32 {
  %one = arith.constant 1 : i32
  cf.br ^loop(%one : i32)
^loop(%x: i32):
  cf.switch %x : i32, [default: ^change, 1: ^latch(%x : i32)]
^change:
  %more = arith.addi %x, %one : i32
  cf.br ^latch(%more : i32)
^latch(%y: i32):
  cf.cond_br %again, ^loop(%y : i32), ^done
^done:
  return %y : i32
}

// CHECK-LABEL: @square
// CHECK: return %c9_i32
func.func private @square(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}

// CHECK-LABEL: @named_elsewhere
// CHECK: return %arg0
func.func private @named_elsewhere(%x: i32) -> i32 {
  return %x : i32
}

// CHECK-LABEL: @regions_and_calls
// CHECK: %[[UNKNOWN:.*]] = call @named_elsewhere
// CHECK: return %c9_i32, %[[UNKNOWN]]
func.func @regions_and_calls(%any: i32) -> (i32, i32, (i32) -> i32) {
  %yes = arith.constant true
  %three = arith.constant 3 : i32
  %x = scf.if %yes -> i32 {
    scf.yield %three : i32
  } else {
    scf.yield %any : i32
  }
  %nine = call @square(%x) : (i32) -> i32
  %unknown = call @named_elsewhere(%three) : (i32) -> i32
  %address = func.constant @named_elsewhere : (i32) -> i32
  return %nine, %unknown, %address : i32, i32, (i32) -> i32
}
