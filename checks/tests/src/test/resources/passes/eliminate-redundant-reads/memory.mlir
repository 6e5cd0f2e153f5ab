// CHECK-LABEL: @across_a_write_a_check_and_a_loop
// CHECK: memref.load
// CHECK: cf.assert
// CHECK-NOT: cf.assert
// CHECK-NOT: memref.load
func.func @across_a_write_a_check_and_a_loop(%m: memref<i32>, %ok: i1, %n: index) -> i32 {
  %own = memref.alloca() : memref<i32>
  %first = memref.load %m[] : memref<i32>
  cf.assert %ok, "failed"
  scf.for %i = %n to %n step %n {
    cf.assert %ok, "failed"
    %again = memref.load %m[] : memref<i32>
    memref.store %again, %own[] : memref<i32>
  }
  return %first : i32
}

// CHECK-LABEL: @forwarded_past_a_call
// CHECK: return %arg0
func.func @forwarded_past_a_call(%x: i32, %i: index) -> i32 {
  %own = memref.alloca() : memref<4xi32>
  memref.store %x, %own[%i] : memref<4xi32>
  call @unknown() : () -> ()
  %y = memref.load %own[%i] : memref<4xi32>
  return %y : i32
}

// CHECK-LABEL: @written_later_in_the_loop
// CHECK: scf.for
// CHECK-NEXT: memref.load
func.func @written_later_in_the_loop(%m: memref<i32>, %maybe_same: memref<i32>, %x: i32, %n: index) {
  memref.store %x, %m[] : memref<i32>
  scf.for %i = %n to %n step %n {
    %y = memref.load %m[] : memref<i32>
    %z = arith.addi %y, %y : i32
    memref.store %z, %maybe_same[] : memref<i32>
  }
  return
}

// The region may be a lambda, which its user runs.
// CHECK-LABEL: @captured
// CHECK: %[[Y:.*]] = memref.load
// CHECK-NEXT: return %[[Y]]
func.func @captured(%x: i32, %other: i32) -> i32 {
  %own = memref.alloca() : memref<i32>
  %lambda = "lang.value"() ({
    memref.store %other, %own[] : memref<i32>
    "lang.yield"() : () -> ()
  }) : () -> i1
  memref.store %x, %own[] : memref<i32>
  "lang.use"(%lambda) : (i1) -> ()
  %y = memref.load %own[] : memref<i32>
  return %y : i32
}

func.func private @unknown()
