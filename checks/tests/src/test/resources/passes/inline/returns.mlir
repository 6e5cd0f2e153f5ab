// Several returns become branches to what follows the call.
func.func private @log(i8)
func.func private @pick(%c: i1, %a: i8, %b: i8) -> i8 {
  cf.cond_br %c, ^first, ^second
^first:
  call @log(%a) : (i8) -> ()
  return %a : i8
^second:
  return %b : i8
}
func.func @f(%c: i1, %x: i8, %y: i8) -> i8 {
  %0 = call @pick(%c, %x, %y) : (i1, i8, i8) -> i8
  call @log(%0) : (i8) -> ()
  return %0 : i8
}
