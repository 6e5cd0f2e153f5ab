// MLIR prints this name bare, which it cannot read back.
irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    irdl.operands("2d": %any)
  }
}

// -----

// MLIR takes these attributes for the list, and so cannot read them back.
irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    irdl.attributes {note}
  }
}

// -----

// MLIR accepts this, and drops the operand when it prints.
irdl.dialect @d {
  irdl.type @t
  irdl.operation @o {
    %any = irdl.any
    // expected-error @+1 {{needs the property 'constrainedArguments'}}
    %0 = "irdl.region"(%any) : (!irdl.attribute) -> !irdl.region
  }
}

// -----

// MLIR accepts this, and drops the argument when it prints.
// expected-error @+1 {{must have 0 arguments}}
irdl.dialect @d {
^bb0(%a: i32):
}
