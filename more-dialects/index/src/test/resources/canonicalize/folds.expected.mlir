module {
  func.func @f(%arg0: index) {
    %idx0 = index.constant 0
    %true = index.bool.constant true
    "my.use"(%arg0, %arg0, %arg0, %idx0, %true) : (index, index, index, index, i1) -> ()
    return
  }
}

// -----
module {
  func.func @f() {
    %idx4294967296 = index.constant 4294967296
    %idx2 = index.constant 2
    %idx4294967298 = index.constant 4294967298
    %0 = index.divu %idx4294967296, %idx2
    %1 = index.cmp ugt(%idx4294967296, %idx2)
    %2 = index.shl %idx2, %idx4294967296
    "my.use"(%idx4294967298, %0, %1, %2) : (index, index, i1, index) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: index) {
    %idx3 = index.constant 3
    %idx8 = index.constant 8
    %0 = index.add %arg0, %idx8
    %1 = index.minu %arg0, %idx3
    "my.use"(%0, %1) : (index, index) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: index) {
    %true = index.bool.constant true
    %idx5 = index.constant 5
    %0 = index.maxs %arg0, %idx5
    %1 = index.cmp sgt(%0, %idx5)
    "my.use"(%true, %1) : (i1, i1) -> ()
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.cmp eq(%arg0, %arg1)
    %1 = index.cmp ne(%arg1, %arg0)
    "my.use"(%0, %1) : (i1, i1) -> ()
    return
  }
}

// -----
module {
  func.func @f() {
    %idx3 = index.constant 3
    %idx-1 = index.constant -1
    %idx255 = index.constant 255
    %true = index.bool.constant true
    %0 = index.casts %idx3 : index to i32
    "my.use"(%idx-1, %idx255, %true, %0) : (index, index, i1, i32) -> ()
    return
  }
}

