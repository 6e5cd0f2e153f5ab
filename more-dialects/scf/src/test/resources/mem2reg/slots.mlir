// CHECK-LABEL: @through_a_while
// CHECK-NOT: memref
// CHECK: scf.while (%arg2 = %arg0) : (i32) -> i32
func.func @through_a_while(%x: i32, %c: i1) -> i32 {
  %s = memref.alloca() : memref<i32>
  memref.store %x, %s[] : memref<i32>
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    %v = memref.load %s[] : memref<i32>
    %w = arith.addi %v, %v : i32
    memref.store %w, %s[] : memref<i32>
    scf.yield
  }
  %r = memref.load %s[] : memref<i32>
  return %r : i32
}

// CHECK-LABEL: @same_on_all_ways
// CHECK-NEXT: scf.if %arg1 {
// CHECK-NEXT: }
// CHECK-NEXT: return %arg0
func.func @same_on_all_ways(%x: i32, %c: i1) -> i32 {
  %s = memref.alloca() : memref<i32>
  memref.store %x, %s[] : memref<i32>
  scf.if %c {
    memref.store %x, %s[] : memref<i32>
  }
  %r = memref.load %s[] : memref<i32>
  return %r : i32
}

// CHECK-LABEL: @fresh_in_each_iteration
// CHECK-NEXT: scf.for %arg2 = %arg0 to %arg0 step %arg0 {
// CHECK-NEXT: ub.poison
// CHECK-NOT: memref
func.func @fresh_in_each_iteration(%n: index, %c: i1) {
  scf.for %i = %n to %n step %n {
    %s = memref.alloca() : memref<index>
    scf.if %c {
      memref.store %i, %s[] : memref<index>
    }
    %v = memref.load %s[] : memref<index>
    "test.use"(%v) : (index) -> ()
  }
  return
}

// CHECK-LABEL: @kept_from_the_last_iteration
// CHECK-NEXT: %0 = ub.poison
// CHECK-NEXT: iter_args(%arg2 = %0)
// CHECK-NEXT: "test.use"(%arg2)
func.func @kept_from_the_last_iteration(%n: index) {
  %s = memref.alloca() : memref<index>
  scf.for %i = %n to %n step %n {
    %v = memref.load %s[] : memref<index>
    "test.use"(%v) : (index) -> ()
    memref.store %i, %s[] : memref<index>
  }
  return
}

// CHECK-LABEL: @address_in_a_slot
// CHECK-NEXT: return %arg0
func.func @address_in_a_slot(%x: i32) -> i32 {
  %s = memref.alloca() : memref<i32>
  %p = memref.alloca() : memref<memref<i32>>
  memref.store %s, %p[] : memref<memref<i32>>
  %q = memref.load %p[] : memref<memref<i32>>
  memref.store %x, %q[] : memref<i32>
  %r = memref.load %s[] : memref<i32>
  return %r : i32
}

// CHECK-LABEL: @out_of_several_blocks
// CHECK-NEXT: %0 = scf.execute_region -> i32
// CHECK-NOT: memref
// CHECK: return %0
func.func @out_of_several_blocks(%x: i32, %y: i32, %c: i1) -> i32 {
  %s = memref.alloca() : memref<i32>
  memref.store %x, %s[] : memref<i32>
  scf.execute_region {
    cf.cond_br %c, ^set, ^keep
  ^set:
    memref.store %y, %s[] : memref<i32>
    scf.yield
  ^keep:
    scf.yield
  }
  %r = memref.load %s[] : memref<i32>
  return %r : i32
}

// CHECK-LABEL: @read_in_an_unknown_op
// CHECK-NEXT: "test.closure"
// CHECK-NEXT: "test.use"(%arg0)
func.func @read_in_an_unknown_op(%x: i32) {
  %s = memref.alloca() : memref<i32>
  memref.store %x, %s[] : memref<i32>
  "test.closure"() ({
    %v = memref.load %s[] : memref<i32>
    "test.use"(%v) : (i32) -> ()
  }) : () -> ()
  return
}

// CHECK-LABEL: @changed_after_an_unknown_op_that_reads
// CHECK-NEXT: memref.alloca
func.func @changed_after_an_unknown_op_that_reads(%x: i32, %y: i32) {
  %s = memref.alloca() : memref<i32>
  memref.store %x, %s[] : memref<i32>
  "test.closure"() ({
    %v = memref.load %s[] : memref<i32>
    "test.use"(%v) : (i32) -> ()
  }) : () -> ()
  memref.store %y, %s[] : memref<i32>
  return
}

// CHECK-LABEL: @written_in_an_unknown_op
// CHECK-NEXT: memref.alloca
func.func @written_in_an_unknown_op(%x: i32) -> i32 {
  %s = memref.alloca() : memref<i32>
  "test.closure"() ({
    memref.store %x, %s[] : memref<i32>
  }) : () -> ()
  %r = memref.load %s[] : memref<i32>
  return %r : i32
}

// CHECK-LABEL: @behind_an_unknown_branch
// CHECK-NEXT: memref.alloca
// CHECK-NOT: memref.alloca
// CHECK: return %0, %arg0
func.func @behind_an_unknown_branch(%x: i32, %y: i32) -> (i32, i32) {
  %s = memref.alloca() : memref<i32>
  %copy = memref.alloca() : memref<i32>
  memref.store %x, %s[] : memref<i32>
  memref.store %x, %copy[] : memref<i32>
  "test.branch"()[^set, ^join] : () -> ()
^set:
  memref.store %y, %s[] : memref<i32>
  cf.br ^join
^join:
  %r = memref.load %s[] : memref<i32>
  %c = memref.load %copy[] : memref<i32>
  return %r, %c : i32, i32
}

// CHECK-LABEL: @escapes_or_holds_several
// CHECK-NEXT: memref.alloca() : memref<i32>
// CHECK-NEXT: memref.alloca() : memref<2xi32>
func.func @escapes_or_holds_several(%i: index) -> i32 {
  %s = memref.alloca() : memref<i32>
  %two = memref.alloca() : memref<2xi32>
  "test.use"(%s) : (memref<i32>) -> ()
  %r = memref.load %two[%i] : memref<2xi32>
  return %r : i32
}
