// Each op leaves as many loops as it can.
func.func @nested(%n: index, %a: index) {
  scf.for %i = %n to %n step %n {
    scf.for %j = %n to %n step %n {
      %0 = arith.muli %a, %a : index
      %1 = arith.addi %0, %i : index
      %2 = arith.addi %1, %j : index
      "x.use"(%2) : (index) -> ()
    }
  }
  return
}

// -----
// The loop may not run, so a division moves only if its divisor is known to be safe.
func.func @traps(%n: index, %a: i32, %b: i32) {
  %zero = arith.constant 0 : i32
  %two = arith.constant 2 : i32
  %minus_one = arith.constant -1 : i32
  scf.for %i = %n to %n step %n {
    %0 = arith.divsi %a, %b : i32
    %1 = arith.divui %a, %zero : i32
    %2 = arith.divsi %a, %minus_one : i32
    %3 = arith.divsi %a, %two : i32
    %4 = arith.divui %a, %minus_one : i32
    %5 = arith.remsi %a, %b : i32
    %6 = arith.remui %a, %b : i32
    %7 = arith.floordivsi %a, %b : i32
    %8 = arith.ceildivui %a, %b : i32
    "x.use"(%0, %1, %2, %3, %4, %5, %6, %7, %8) : (i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ()
  }
  return
}

// -----
// Nothing moves that reads, allocates or is unknown.
func.func @effects(%n: index, %m: memref<i32>) {
  scf.for %i = %n to %n step %n {
    %0 = memref.load %m[] : memref<i32>
    %1 = memref.alloc() : memref<i32>
    %2 = "x.next"() : () -> i32
    "x.use"(%0, %1, %2) : (i32, memref<i32>, i32) -> ()
  }
  return
}

// -----
// An op with regions moves whole, unless something in it varies or can trap.
func.func @regions(%n: index, %c: i1) {
  scf.for %i = %n to %n step %n {
    %0 = scf.if %c -> index { scf.yield %n : index } else {
      %twice = arith.addi %n, %n : index
      scf.yield %twice : index
    }
    %1 = scf.if %c -> index { scf.yield %n : index } else { scf.yield %i : index }
    %2 = scf.if %c -> index { scf.yield %n : index } else {
      %one = arith.divui %n, %n : index
      scf.yield %one : index
    }
    "x.use"(%0, %1, %2) : (index, index, index) -> ()
  }
  return
}

// -----
// Both regions of a while loop repeat. The inner loop may never end, so it stays.
func.func @while(%a: i32, %c: i1) -> i32 {
  %r = scf.while (%x = %a) : (i32) -> i32 {
    %limit = arith.muli %a, %a : i32
    %more = arith.cmpi slt, %x, %limit : i32
    scf.condition(%more) %x : i32
  } do {
  ^bb0(%y: i32):
    %step = arith.addi %a, %a : i32
    %next = arith.addi %y, %step : i32
    scf.while : () -> () { scf.condition(%c) } do { scf.yield }
    scf.yield %next : i32
  }
  return %r : i32
}
