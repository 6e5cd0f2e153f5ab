module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, i32 = dense<32> : vector<2xi64>, #dlti.dl_entry<"dlti.endianness", "little">, "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>} {
}
module attributes {dlti.target_system_spec = #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cores" = 4 : i32>>, dlti.map = #dlti.map<i32 = "a", "b" = #dlti.map<"c" = 1>>} {
}
"my.note"() {value = [#dlti.dl_spec<>, #dlti.map<>, #dlti.dl_entry<i32, 1>]} : () -> ()

// -----

// expected-error @below {{parameter 'key' must be a type or a string attribute, but is 1 : i64}}
"my.note"() {value = #dlti.dl_entry<1, 1>} : () -> ()

// -----

// expected-error @below {{repeats the key i32}}
"my.note"() {value = #dlti.dl_spec<i32 = 1, i32 = 2>} : () -> ()

// -----

// expected-error @below {{cannot have an empty key}}
"my.note"() {value = #dlti.dl_spec<"" = 1>} : () -> ()

// -----

// expected-error @below {{expected a type, but found '1'}}
"my.note"() {value = #dlti.map<1 = 1>} : () -> ()

// -----

// expected-error @below {{needs strings as keys, but has i32}}
"my.note"() {value = #dlti.target_device_spec<i32 = 1>} : () -> ()

// -----

// expected-error @below {{needs a #dlti.target_device_spec for "CPU"}}
"my.note"() {value = #dlti.target_system_spec<"CPU" = 1>} : () -> ()

// -----

// expected-error @below {{expected ',', but found '>'}}
"my.note"() {value = #dlti.function_pointer_alignment<32>} : () -> ()

// -----

// expected-error @below {{dialect 'dlti' has no attribute 'layout'}}
"my.note"() {value = #dlti.layout<>} : () -> ()

// -----

// expected-error @below {{has the attribute 'dlti.size', which the dialect 'dlti' does not know}}
module attributes {dlti.size = 1} {
}

// -----

// expected-error @below {{needs a #dlti.dl_spec as 'dlti.dl_spec', but has #dlti.map<"a" = 1 : i64>}}
module attributes {dlti.dl_spec = #dlti.map<"a" = 1>} {
}

// -----

// expected-error @below {{needs "big" or "little" as its endianness, but has "middle"}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {
}
