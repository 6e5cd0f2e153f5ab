// expected-error @+1 {{the value is out of range for i8}}
"x.op"() {a = 256 : i8} : () -> ()

// -----

// expected-error @+1 {{the value is out of range for si8}}
"x.op"() {a = 128 : si8} : () -> ()

// -----

// expected-error @+1 {{a negative value does not fit the unsigned type ui8}}
"x.op"() {a = -1 : ui8} : () -> ()

// -----

// expected-error @+1 {{an integer literal cannot be a f32; add a decimal point, as in 1.0}}
"x.op"() {a = 1 : f32} : () -> ()

// -----

// expected-error @+1 {{a float needs a decimal point before its exponent, as in 1.0e5}}
"x.op"() {a = 1e5 : f32} : () -> ()

// -----

// expected-error @+1 {{a number with a decimal point needs a float type, not i32}}
"x.op"() {a = 1.0 : i32} : () -> ()

// -----

// expected-error @+1 {{a number needs an integer, index or float type, not tensor<i32>}}
"x.op"() {a = 1 : tensor<i32>} : () -> ()

// -----

// expected-error @+1 {{a hexadecimal float gives its bits, so it takes no minus sign}}
"x.op"() {a = -0x1 : f32} : () -> ()

// -----

// expected-error @+1 {{this hexadecimal float has more bits than f16}}
"x.op"() {a = 0x10000 : f16} : () -> ()

// -----

// expected-error @+1 {{unknown escape; a string takes \", \\, \n, \t and a backslash with two hexadecimal digits}}
"x.op"() {a = "a\q"} : () -> ()

// -----

// expected-error @+1 {{this string has no closing quote on its line}}
"x.op"() {a = "open} : () -> ()

// -----

// expected-error @+1 {{a string goes in double quotes, not single ones}}
"x.op"() {a = 'text'} : () -> ()

// -----

// expected-error @+1 {{expected an attribute, but found 'True'; did you mean 'true'?}}
"x.op"() {a = True} : () -> ()

// -----

// expected-error @+1 {{expected ',' or ']', but found '}'}}
"x.op"() {a = [1, 2} : () -> ()

// -----

// expected-error @+1 {{the dictionary has two entries named "k"}}
"x.op"() {a = {k = 1, k = 2}} : () -> ()

// -----

// expected-error @+1 {{an attribute's name cannot be empty}}
"x.op"() {a = {"" = 1}} : () -> ()

// -----

// expected-error @+1 {{expected ',' or '}', but found ':'}}
"x.op"() {a = {k: 1}} : () -> ()

// -----

// expected-error @+1 {{expected a name after '@'; one that does not start with an ASCII letter or '_' goes in quotes}}
"x.op"() {a = @1} : () -> ()

// -----

// expected-error @+1 {{the value is out of range for i8}}
"x.op"() {a = array<i8: 300>} : () -> ()

// -----

// expected-error @+1 {{expected true or false, but found '1'}}
"x.op"() {a = array<i1: 1>} : () -> ()

// -----

// expected-error @+1 {{a dense array holds integers or floats of one bit or whole bytes, not i7}}
"x.op"() {a = array<i7: 1>} : () -> ()

// -----

// expected-error @+1 {{an integer literal cannot be a f32; add a decimal point, as in 1.0}}
"x.op"() {a = array<f32: 1>} : () -> ()

// -----

// expected-error @+1 {{expected an integer, index or float type, but found none}}
"x.op"() {a = array<none>} : () -> ()

// -----

// expected-error @+1 {{expected 'offset', but found '4'}}
"x.op"() {a = strided<[1], 4>} : () -> ()

// -----

// expected-error @+1 {{expected an integer, but found 'x'}}
"x.op"() {a = strided<[x]>} : () -> ()

// -----

// expected-error @+1 {{distinct[0] was first given the attribute 1 : i64}}
"x.op"() {a = [distinct[0]<1>, distinct[0]<2>]} : () -> ()

// -----

// expected-error @+1 {{'i' is declared twice}}
"x.op"() {a = affine_map<(i, i) -> (i)>} : () -> ()

// -----

// expected-error @+1 {{'j' is not among the dimensions and symbols}}
"x.op"() {a = affine_map<(i) -> (j)>} : () -> ()

// -----

// expected-error @+1 {{a product is not affine if both sides hold a dimension}}
"x.op"() {a = affine_map<(i, j) -> (i * j)>} : () -> ()

// -----

// expected-error @+1 {{'mod' is not affine if its right side holds a dimension}}
"x.op"() {a = affine_map<(i, j) -> (i mod j)>} : () -> ()

// -----

// expected-error @+1 {{expected ',' or ')', but found '/'}}
"x.op"() {a = affine_map<(i) -> (i / 2)>} : () -> ()

// -----

// expected-error @+1 {{expected '(', but found 'i'}}
"x.op"() {a = affine_map<(i) -> i>} : () -> ()

// -----

// expected-error @+1 {{expected '==', '>=' or '<=', but found '0'}}
"x.op"() {a = affine_set<(i) : (i > 0)>} : () -> ()

// -----

// expected-error @+1 {{expected an attribute, but found 'afine_map'; did you mean 'affine_map'?}}
"x.op"() {a = afine_map<(i) -> (i)>} : () -> ()

// -----

// expected-error @+1 {{expected a location, but found '3'}}
"x.op"() {a = loc(3)} : () -> ()

// -----

// expected-error @+1 {{a line or column number must fit in 32 bits}}
"x.op"() {a = loc("a":4294967296:1)} : () -> ()

// -----

// expected-error @+1 {{expected 'at', but found ','}}
"x.op"() {a = loc(callsite("a", "b"))} : () -> ()

// -----

// expected-error @+1 {{the alias #never is never defined}}
"x.op"() : () -> () loc(#never)

// -----

// expected-error @+1 {{an alias cannot have a '.' in its name, since such names belong to dialects}}
#a.b = 1

// -----

#all = 1
// expected-error @+1 {{the alias #al has not been defined; did you mean '#all'?}}
"x.op"() {a = #al} : () -> ()
