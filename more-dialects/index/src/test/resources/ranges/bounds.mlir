// A remainder is below its divisor, but an index may have either width.
// CHECK: %[[LARGE:.*]] = index.cmp eq
// CHECK: return %true, %[[LARGE]]
func.func @f(%x: index) -> (i1, i1) {
  %eight = index.constant 8
  %bits = index.constant 64
  %lane = index.remu %x, %eight
  %inside = index.cmp ult(%lane, %eight)
  %width = index.sizeof
  %large = index.cmp eq(%width, %bits)
  return %inside, %large : i1, i1
}
