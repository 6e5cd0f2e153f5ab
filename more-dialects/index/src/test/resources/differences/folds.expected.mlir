module {
  func.func @f(%arg0: index, %arg1: index) {
    %idx0 = index.constant 0
    %0 = index.sub %arg0, %arg1
    %1 = index.cmp slt(%0, %idx0)
    %2 = index.cmp ult(%0, %idx0)
    "my.use"(%1, %2) : (i1, i1) -> ()
    return
  }
}

// -----
module {
  func.func @f() {
    %idx2147483648 = index.constant 2147483648
    %idx2 = index.constant 2
    %idx-1 = index.constant -1
    %0 = index.ceildivs %idx2147483648, %idx2
    %1 = index.divs %idx2147483648, %idx-1
    "my.use"(%0, %1) : (index, index) -> ()
    return
  }
}

