func.func @f(%n: index) {
  // expected-error @+1 {{a divisor that is not positive}}
  %0 = affine.apply affine_map<(d0) -> (d0 floordiv -2)>(%n)
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{a divisor that is not positive}}
  %0 = affine.min affine_map<(d0) -> (d0 mod 0)>(%n)
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{cannot reduce f32 by 'assign'}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("assign") -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%s: si32) {
  // expected-error @+1 {{cannot reduce si32 by 'addi'}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("addi") -> si32 {
    affine.yield %s : si32
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{a step that is not positive}}
  affine.parallel (%i) = (0) to (4) step (0) {
  }
  return
}

// -----

func.func @f(%n: index, %tag: memref<1xi32>) {
  // expected-error @+1 {{one index for each dimension}}
  affine.dma_wait %tag[0, 0], %n : memref<1xi32>
  return
}

// -----

func.func @f(%x: f32, %tag: memref<1xi32>) {
  // expected-error @+1 {{is not an index}}
  "affine.dma_wait"(%tag, %x) {tag_map = affine_map<() -> (0)>} : (memref<1xi32>, f32) -> ()
  return
}
