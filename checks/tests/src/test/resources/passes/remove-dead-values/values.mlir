// CHECK-LABEL: @loop
// CHECK: iter_args(%{{[a-z0-9]*}} = %arg1) -> (i32)
// CHECK-NOT: arith.muli
func.func @loop(%n: index, %x: i32) -> i32 {
  %r:2 = scf.for %i = %n to %n step %n iter_args(%dead = %x, %live = %x) -> (i32, i32) {
    %a = arith.muli %dead, %live : i32
    %b = arith.addi %live, %x : i32
    scf.yield %a, %b : i32, i32
  }
  return %r#1 : i32
}

// CHECK-LABEL: @blocks
// CHECK: ^bb1:
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
func.func @blocks(%again: i1, %x: i32) {
  cf.br ^loop(%x : i32)
^loop(%count: i32):
  %next = arith.addi %count, %x : i32
  cf.cond_br %again, ^loop(%next : i32), ^done
^done:
  return
}

// CHECK-LABEL: func.func private @half_used(%arg0: i64 {my.kept}) -> i64
func.func private @half_used(%a: i32 {my.dropped}, %b: i64 {my.kept}) -> (i32, i64) {
  return %a, %b : i32, i64
}

// CHECK-LABEL: func.func private @named_elsewhere(%arg0: i32) -> i32
func.func private @named_elsewhere(%a: i32) -> i32 {
  return %a : i32
}

// CHECK-LABEL: @calls
// CHECK: call @half_used(%arg1) {arg_attrs = [{my.kept}]} : (i64) -> i64
func.func @calls(%a: i32, %b: i64) -> i64 attributes {my.callback = @named_elsewhere} {
  %r:2 = call @half_used(%a, %b) {arg_attrs = [{my.dropped}, {my.kept}]} : (i32, i64) -> (i32, i64)
  return %r#1 : i64
}
