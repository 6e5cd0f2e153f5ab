// Identities.
func.func @f(%x: index) {
  %zero = index.constant 0
  %one = index.constant 1
  %r0 = index.add %zero, %x
  %r1 = index.sub %x, %zero
  %r2 = index.mul %x, %one
  %r3 = index.mul %x, %zero
  %r4 = index.cmp ule(%x, %x)
  "my.use"(%r0, %r1, %r2, %r3, %r4) : (index, index, index, index, i1) -> ()
  return
}

// -----

// A sum is right in its low half, but a quotient or an order need not be.
func.func @f() {
  %big = index.constant 4294967296
  %two = index.constant 2
  %r0 = index.add %big, %two
  %r1 = index.divu %big, %two
  %r2 = index.cmp ugt(%big, %two)
  %r3 = index.shl %two, %big
  "my.use"(%r0, %r1, %r2, %r3) : (index, index, i1, index) -> ()
  return
}

// -----

// Constants merge.
func.func @f(%x: index) {
  %a = index.constant 3
  %b = index.constant 5
  %sum = index.add %x, %a
  %least = index.minu %x, %a
  %r0 = index.add %sum, %b
  %r1 = index.minu %least, %b
  "my.use"(%r0, %r1) : (index, index) -> ()
  return
}

// -----

// A maximum is no less than its constant.
func.func @f(%x: index) {
  %a = index.constant 3
  %b = index.constant 5
  %most = index.maxs %x, %b
  %r0 = index.cmp sgt(%most, %a)
  %r1 = index.cmp sgt(%most, %b)
  "my.use"(%r0, %r1) : (i1, i1) -> ()
  return
}

// -----

// A difference is zero if its terms are equal.
func.func @f(%x: index, %y: index) {
  %zero = index.constant 0
  %d = index.sub %x, %y
  %r0 = index.cmp eq(%d, %zero)
  %r1 = index.cmp ne(%zero, %d)
  "my.use"(%r0, %r1) : (i1, i1) -> ()
  return
}

// -----

// A cast folds to an index or a truth value, which this dialect has constants for.
func.func @f() {
  %a = arith.constant -1 : i8
  %b = index.constant 3
  %r0 = index.casts %a : i8 to index
  %r1 = index.castu %a : i8 to index
  %r2 = index.castu %b : index to i1
  %r3 = index.casts %b : index to i32
  "my.use"(%r0, %r1, %r2, %r3) : (index, index, i1, i32) -> ()
  return
}
