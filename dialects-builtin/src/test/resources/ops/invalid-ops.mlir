// expected-error @+1 {{'builtin.module' can have only attributes with a dialect's prefix, which "plain" lacks}}
module attributes {plain} {}

// -----

// expected-error @+1 {{'builtin.module' must have the visibility "public", "private" or "nested", but has "secret"}}
module @m attributes {sym_visibility = "secret"} {}

// -----

// expected-error @+1 {{'builtin.module' region 'body' must have 1 block, but has 0}}
"builtin.module"() ({}) : () -> ()

// -----

// expected-error @+1 {{'builtin.module' region 'body' must have 0 arguments, but has 1}}
"builtin.module"() ({^entry(%a: i1):}) : () -> ()

// -----

module @m {}
// expected-error @+1 {{'builtin.module' redefines the symbol @m}}
module @m {}

// -----

%0 = "x.op"() : () -> i1
// expected-error @+1 {{'x.use' operand #0 is defined outside 'builtin.module', which is isolated from above}}
module { "x.use"(%0) : (i1) -> () }

// -----

// expected-error @+1 {{'builtin.unrealized_conversion_cast' needs at least one result}}
"builtin.unrealized_conversion_cast"() : () -> ()

// -----

%0 = "x.op"() : () -> i1
// expected-error @+1 {{%0 is used here as i8, but has the type i1}}
%1 = unrealized_conversion_cast %0 : i8 to i16

// -----

// expected-error @+1 {{there is no op 'unrealised_conversion_cast'; did you mean 'unrealized_conversion_cast'?}}
%0 = unrealised_conversion_cast to i1
