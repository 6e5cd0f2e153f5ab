// A difference may wrap around, so its sign does not order its terms.
func.func @f(%x: index, %y: index) {
  %zero = index.constant 0
  %d = index.sub %x, %y
  %r0 = index.cmp slt(%d, %zero)
  %r1 = index.cmp ult(%d, %zero)
  "my.use"(%r0, %r1) : (i1, i1) -> ()
  return
}

// -----

// In 32 bits the dividend is negative, and the second quotient does not fit.
func.func @f() {
  %a = index.constant 2147483648
  %b = index.constant 2
  %c = index.constant -1
  %r0 = index.ceildivs %a, %b
  %r1 = index.divs %a, %c
  "my.use"(%r0, %r1) : (index, index) -> ()
  return
}
