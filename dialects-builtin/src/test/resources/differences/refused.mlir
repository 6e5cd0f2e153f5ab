// expected-error @+1 {{f8E8M0FNU has no negative values}}
"x.op"() {a = -0.5 : f8E8M0FNU} : () -> ()
