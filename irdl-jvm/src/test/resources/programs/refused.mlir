// All ops and types that cannot run are listed at once.
func.func private @unused(tensor<2xf32>)
func.func @main(%v: vector<2xf32>) { // refused: uses the type vector<2xf32>, which has no way to run
  %t = arith.constant dense<1> : tensor<2xi8> // refused: uses the type tensor<2xi8>, which has no way to run
  "my.op"() ({ // refused: has no way to run; lower it, or name its Java method with JvmCompiler.running
    "my.inner"() : () -> ()
  }) : () -> ()
  %x = ub.poison : !my.type // refused: give !my.type a class with JvmCompiler.mapping
  %m = memref.alloc() : memref<4xi8, affine_map<(i) -> (i mod 2)>> // refused: give it a strided layout
  return
}
module @inner { // refused: a program is made of func.func and memref.global ops
}

// -----

func.func private @missing() // refused: @missing has no body, and is not bound to a Java method
func.func @calls() {
  call @missing() : () -> ()
  call @missing() : () -> ()
  return
}
func.func @address(%m: memref<4xi8>) {
  %p = memref.extract_aligned_pointer_as_index %m : memref<4xi8> -> index // refused: a Java array has no address
  return
}
func.func @precise(%x: f128) {
  %y = math.sin %x : f128 // refused: cannot run on f128, since it is computed in f64
  return
}
func.func @huge() {
  %m = memref.alloc() : memref<65536x65536xi8> // refused: cannot allocate 4294967296 elements
  return
}
func.func @symbols(%offset: index) {
  %m = memref.alloc()[%offset] : memref<4xi8, strided<[1], offset: ?>> // refused: cannot allocate with a dynamic offset or stride
  return
}
func.func @cast(%x: i32) {
  %y = builtin.unrealized_conversion_cast %x : i32 to f32 // refused: only between two types that have the same Java type
  return
}
memref.global @elsewhere : memref<4xi8> // refused: is only declared
func.func @global() {
  %m = memref.get_global @elsewhere : memref<4xi8>
  return
}
