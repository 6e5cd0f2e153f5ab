// returns: [5, 7, 9, 11], [1, 5, 9], [11, 10, 9, 8], 5, 4, 2
memref.global constant @table : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>
func.func @main() -> (memref<2x2xi32>, memref<3xi32>, memref<4xi32>, index, index, index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %back = arith.constant -1 : index
  %table = memref.get_global @table : memref<3x4xi32>
  %window = memref.subview %table[%c1, %c1] [2, 2] [1, %c2] : memref<3x4xi32> to memref<2x2xi32, strided<[4, ?], offset: ?>>
  %a = memref.alloc() : memref<2x2xi32>
  memref.copy %window, %a : memref<2x2xi32, strided<[4, ?], offset: ?>> to memref<2x2xi32>
  %column = memref.subview %table[0, 1] [3, 1] [1, 1] : memref<3x4xi32> to memref<3xi32, strided<[4], offset: 1>>
  %b = memref.alloca() : memref<3xi32>
  memref.copy %column, %b : memref<3xi32, strided<[4], offset: 1>> to memref<3xi32>
  %reversed = memref.subview %table[2, 3] [1, 4] [1, %back] : memref<3x4xi32> to memref<4xi32, strided<[?], offset: 11>>
  %c = memref.alloc() : memref<4xi32>
  memref.copy %reversed, %c : memref<4xi32, strided<[?], offset: 11>> to memref<4xi32>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %window
    : memref<2x2xi32, strided<[4, ?], offset: ?>> -> memref<i32>, index, index, index, index, index
  return %a, %b, %c, %offset, %strides#0, %strides#1 : memref<2x2xi32>, memref<3xi32>, memref<4xi32>, index, index, index
}

// -----

// returns: 5, 6, 4, 3, 4, 6, 3
memref.global @table : memref<2x3xi16> = dense<[[1, 2, 3], [4, 5, 6]]>
memref.global @shape : memref<2xi32> = dense<[3, 2]>
func.func @main() -> (i16, i16, i16, i16, i16, i16, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %static = memref.get_global @table : memref<2x3xi16>
  %table = memref.cast %static : memref<2x3xi16> to memref<?x?xi16>
  %flat = memref.collapse_shape %table [[0, 1]] : memref<?x?xi16> into memref<?xi16>
  %a = memref.load %flat[%c4] : memref<?xi16>
  %tall = memref.expand_shape %flat [[0, 1]] output_shape [%c3, 2] : memref<?xi16> into memref<?x2xi16>
  %b = memref.load %tall[%c2, %c1] : memref<?x2xi16>
  %turned = memref.transpose %table (i, j) -> (j, i) : memref<?x?xi16> to memref<?x?xi16, strided<[1, ?]>>
  %c = memref.load %turned[%c0, %c1] : memref<?x?xi16, strided<[1, ?]>>
  %shape = memref.get_global @shape : memref<2xi32>
  %reshaped = memref.reshape %table(%shape) : (memref<?x?xi16>, memref<2xi32>) -> memref<?x?xi16>
  %d = memref.load %reshaped[%c1, %c0] : memref<?x?xi16>
  %odd = memref.reinterpret_cast %table to offset: [%c1], sizes: [3], strides: [%c2] : memref<?x?xi16> to memref<3xi16, strided<[?], offset: ?>>
  %e = memref.load %odd[%c1] : memref<3xi16, strided<[?], offset: ?>>
  %list = memref.cast %shape : memref<2xi32> to memref<?xi32>
  %any = memref.reshape %table(%list) : (memref<?x?xi16>, memref<?xi32>) -> memref<*xi16>
  %ranked = memref.cast %any : memref<*xi16> to memref<3x2xi16>
  %f = memref.load %ranked[%c2, %c1] : memref<3x2xi16>
  %rank = memref.rank %any : memref<*xi16>
  %first = arith.subi %rank, %c2 : index
  %rows = memref.dim %any, %first : memref<*xi16>
  return %a, %b, %c, %d, %e, %f, %rows : i16, i16, i16, i16, i16, i16, index
}

// -----

// A collapsed dimension steps as its innermost part that has several elements does.
// returns: 7
memref.global @table : memref<3x3xi8> = dense<[[0, 1, 2], [3, 4, 5], [6, 7, 8]]>
func.func @column(%width: index) -> i8 {
  %c2 = arith.constant 2 : index
  %table = memref.get_global @table : memref<3x3xi8>
  %column = memref.subview %table[0, 1] [3, %width] [1, 1] : memref<3x3xi8> to memref<3x?xi8, strided<[3, 1], offset: 1>>
  %flat = memref.collapse_shape %column [[0, 1]] : memref<3x?xi8, strided<[3, 1], offset: 1>> into memref<?xi8, strided<[?], offset: 1>>
  %x = memref.load %flat[%c2] : memref<?xi8, strided<[?], offset: 1>>
  return %x : i8
}
func.func @main() -> i8 {
  %c1 = arith.constant 1 : index
  %x = call @column(%c1) : (index) -> i8
  return %x : i8
}

// -----

// Views of bytes share them, in little-endian order.
// returns: [0, 0, 0, 0, 0, 0, -128, 63, 0, 0, 0, 0], 1065353216, [1.0, 0.0]
func.func @fill(%floats: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1.0 : f32
  memref.store %one, %floats[%c0] : memref<?xf32>
  return
}
func.func @main() -> (memref<12xi8>, i32, memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %bytes = memref.alloc() : memref<12xi8>
  %floats = memref.view %bytes[%c4][%c2] : memref<12xi8> to memref<?xf32>
  %ints = memref.view %bytes[%c0][] : memref<12xi8> to memref<3xi32>
  call @fill(%floats) : (memref<?xf32>) -> ()
  %bits = memref.load %ints[%c1] : memref<3xi32>
  %copy = memref.alloc(%c2) : memref<?xf32>
  memref.copy %floats, %copy : memref<?xf32> to memref<?xf32>
  return %bytes, %bits, %copy : memref<12xi8>, i32, memref<?xf32>
}

// -----

// returns: [true, false, true], [-1, -1], [-4194304, 5], [1.5, 1.5, 1.5], [-18446744073709551616, 1], [15360], [1, 2, 3, 4], [0, 0], [7, 8]
memref.global @bits : memref<3xi1> = dense<[true, false, true]>
memref.global @small : memref<2xi3> = dense<7>
memref.global @odd : memref<2xi23> = dense<[4194304, 5]>
memref.global @splat : memref<3xf64> = dense<1.5>
memref.global @wide : memref<2xi65> = dense<[0x10000000000000000, 1]>
memref.global @half : memref<f16> = dense<1.0>
memref.global @spaced : memref<2x2xi64, strided<[1, 3], offset: 2>> = dense<[[1, 2], [3, 4]]>
memref.global @blank : memref<2xi128> = uninitialized
memref.global @blob : memref<2xi32> = dense_resource<blob>
func.func @main() -> (memref<3xi1>, memref<2xi3>, memref<2xi23>, memref<3xf64>, memref<2xi65>, memref<f16>, memref<2x2xi64>, memref<2xi128>, memref<2xi32>) {
  %a = memref.get_global @bits : memref<3xi1>
  %b = memref.get_global @small : memref<2xi3>
  %c = memref.get_global @odd : memref<2xi23>
  %d = memref.get_global @splat : memref<3xf64>
  %e = memref.get_global @wide : memref<2xi65>
  %f = memref.get_global @half : memref<f16>
  %spaced = memref.get_global @spaced : memref<2x2xi64, strided<[1, 3], offset: 2>>
  %g = memref.alloc() : memref<2x2xi64>
  memref.copy %spaced, %g : memref<2x2xi64, strided<[1, 3], offset: 2>> to memref<2x2xi64>
  %h = memref.get_global @blank : memref<2xi128>
  %i = memref.get_global @blob : memref<2xi32>
  return %a, %b, %c, %d, %e, %f, %g, %h, %i
    : memref<3xi1>, memref<2xi3>, memref<2xi23>, memref<3xf64>, memref<2xi65>, memref<f16>, memref<2x2xi64>, memref<2xi128>, memref<2xi32>
}
{-#
  dialect_resources: { builtin: { blob: "0x040000000700000008000000" } }
#-}

// -----

// returns: [1, 2, 0], [1], 2, [0, 1, 2]
memref.global @pair : memref<2xi32> = dense<[1, 2]>
func.func @main() -> (memref<?xi32>, memref<1xi32>, i32, memref<3xi32, 1>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %pair = memref.get_global @pair : memref<2xi32>
  %longer = memref.realloc %pair(%c3) : memref<2xi32> to memref<?xi32>
  %shorter = memref.realloc %pair : memref<2xi32> to memref<1xi32>
  %second = memref.alloca_scope -> i32 {
    %rows = memref.alloca() : memref<2xmemref<?xi32>>
    memref.store %longer, %rows[%c1] : memref<2xmemref<?xi32>>
    %row = memref.load %rows[%c1] : memref<2xmemref<?xi32>>
    %aligned = memref.assume_alignment %row, 4 : memref<?xi32>
    %own = memref.distinct_objects %aligned : memref<?xi32>
    memref.prefetch %own[%c1], read, locality<3>, data : memref<?xi32>
    %x = memref.load %own[%c1] : memref<?xi32>
    memref.alloca_scope.return %x : i32
  }
  %near = memref.alloc() : memref<3xi32>
  %far = memref.memory_space_cast %near : memref<3xi32> to memref<3xi32, 1>
  %tag = memref.alloc() : memref<1xi32>
  memref.dma_start %pair[%c0], %far[%c1], %c2, %tag[%c0] : memref<2xi32>, memref<3xi32, 1>, memref<1xi32>
  memref.dma_wait %tag[%c0], %c2 : memref<1xi32>
  memref.dealloc %tag : memref<1xi32>
  return %longer, %shorter, %second, %far : memref<?xi32>, memref<1xi32>, i32, memref<3xi32, 1>
}

// -----

// returns: 3, 3, [9], 0.0, [4.0]
func.func @main() -> (i8, i8, memref<i8>, f32, memref<f32>) {
  %three = arith.constant 3 : i8
  %most = arith.constant 255 : i8
  %two = arith.constant 2.0 : f32
  %cell = memref.alloc() : memref<i8>
  memref.store %three, %cell[] : memref<i8>
  %a = memref.atomic_rmw minu %most, %cell[] : (i8, memref<i8>) -> i8
  %b = memref.generic_atomic_rmw %cell[] : memref<i8> {
  ^body(%old: i8):
    %square = arith.muli %old, %old : i8
    memref.atomic_yield %square : i8
  }
  %real = memref.alloc() : memref<f32>
  %c = memref.atomic_rmw assign %two, %real[] : (f32, memref<f32>) -> f32
  %d = memref.atomic_rmw mulf %two, %real[] : (f32, memref<f32>) -> f32
  return %a, %b, %cell, %c, %real : i8, i8, memref<i8>, f32, memref<f32>
}

// -----

// An index does not wrap into range at 32 bits,
func.func @main() -> i8 {
  %far = arith.constant 4294967296 : index
  %bytes = memref.alloc() : memref<4xi8>
  %x = memref.load %bytes[%far] : memref<4xi8> // throws: Index 4294967296 out of bounds for length 4
  return %x : i8
}

// -----

// nor at 64 bits, when it is multiplied by its stride,
func.func @main() -> i8 {
  %far = arith.constant 0x4000000000000000 : index
  %c0 = arith.constant 0 : index
  %bytes = memref.alloc() : memref<4x4xi8>
  %x = memref.load %bytes[%far, %c0] : memref<4x4xi8> // throws: out of bounds for length 4
  return %x : i8
}

// -----

// nor as the offset of a view,
func.func @at(%far: index) -> i8 {
  %c0 = arith.constant 0 : index
  %bytes = memref.alloc() : memref<4x4xi8>
  %row = memref.subview %bytes[%far, 0] [1, 4] [1, 1] : memref<4x4xi8> to memref<4xi8, strided<[1], offset: ?>>
  %x = memref.load %row[%c0] : memref<4xi8, strided<[1], offset: ?>> // throws: out of bounds
  return %x : i8
}
func.func @main() -> i8 {
  %far = arith.constant 0x4000000000000000 : index
  %x = call @at(%far) : (index) -> i8
  return %x : i8
}

// -----

// nor through a stride.
func.func @main() -> i8 {
  %c2 = arith.constant 2 : index
  %bytes = memref.alloc() : memref<4xi8>
  %view = memref.reinterpret_cast %bytes to offset: [0], sizes: [3], strides: [-2147483648] : memref<4xi8> to memref<3xi8, strided<[-2147483648]>>
  %x = memref.load %view[%c2] : memref<3xi8, strided<[-2147483648]>> // throws: out of bounds
  return %x : i8
}

// -----

// A cast that is untrue gives no access.
func.func @main() -> i8 {
  %c0 = arith.constant 0 : index
  %bytes = memref.alloc() : memref<4xi8>
  %any = memref.cast %bytes : memref<4xi8> to memref<*xi8>
  %square = memref.cast %any : memref<*xi8> to memref<2x2xi8>
  %x = memref.load %square[%c0, %c0] : memref<2x2xi8> // throws: out of bounds
  return %x : i8
}

// -----

func.func @main() {
  %side = arith.constant 65536 : index
  %square = memref.alloc(%side, %side) : memref<?x?xi8> // throws: cannot allocate 4294967296 elements: a Java array holds from 0 to 2147483639
  return
}

// -----

func.func @main() {
  %size = arith.constant -1 : index
  %none = memref.alloc(%size) : memref<0x?xi8> // throws: cannot allocate -1 elements
  return
}

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %short = memref.alloc(%c2) : memref<?xi8>
  %long = memref.alloc() : memref<3xi8>
  memref.copy %short, %long : memref<?xi8> to memref<3xi8> // throws: cannot copy the shape [2] to [3]
  return
}
