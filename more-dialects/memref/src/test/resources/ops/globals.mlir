memref.global @elsewhere : memref<2xf32>
memref.global "private" @undefined : memref<i8, 1> = uninitialized {alignment = 16 : i64}
memref.global "private" constant @"a table" : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
func.func @f() {
  %0 = memref.get_global @"a table" : memref<2x2xi32> {test.note}
  return
}

// -----

// expected-error @+1 {{a static shape}}
memref.global @g : memref<?xf32>

// -----

// expected-error @+1 {{expected elements or 'uninitialized'}}
memref.global @g : memref<2xf32> = "text"

// -----

// expected-error @+1 {{secret}}
memref.global "secret" @g : memref<2xf32>

// -----

// expected-error @+1 {{cannot start out as}}
"memref.global"() <{initial_value = dense<1> : tensor<3xi8>, sym_name = "g", type = memref<2xi8>}> : () -> ()

// -----

// expected-error @+1 {{not a 'memref.global'}}
%0 = memref.get_global @missing : memref<2xf32>

// -----

memref.global @g : memref<2xf32>
// expected-error @+1 {{but @g is a memref<2xf32>}}
%0 = memref.get_global @g : memref<3xf32>
