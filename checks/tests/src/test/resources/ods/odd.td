// A dialect with one of each thing that the importer must get right.
include "robot.td"

def Odd_Dialect : Dialect {
  let name = "odd";
  let cppNamespace = "::acme::odd";
  let useDefaultTypePrinterParser = 1;
  let useDefaultAttributePrinterParser = 1;
}
class Odd_Op<string name, list<Trait> all = []> : Op<Odd_Dialect, name, all>;

def Odd_Grid : TypeDef<Odd_Dialect, "Grid"> {
  let mnemonic = "grid";
  let traits = [InterfaceTrait<"::acme::plane", "Flat">];
  let parameters = (ins "Layout":$layout);
  let hasCustomAssemblyFormat = 1;
}

def Odd_Tag : AttrOrTypeDef<Odd_Dialect, "TagAttr"> {
  let mnemonic = "tag";
  let hasCustomAssemblyFormat = 1;
}

def Odd_Speed : EnumInfo<Odd_Dialect, "Speed",
    [EnumCase<"Slow", 0, "slow">, EnumCase<"SLOW", 3, "very slow">, EnumCase<"class", 7, "fast">]>;
def Odd_Axes : EnumInfo<Odd_Dialect, "Axes",
    [EnumCase<"None", 0, "still">, EnumCase<"X", 1, "x">, EnumCase<"Y", 4, "y">, EnumCase<"Both", 5, "both">]> {
  string separator = "|";
  bit printBitEnumPrimaryGroups = 1;
}
def Odd_AxesAttr : EnumAttr<Odd_Dialect, Odd_Axes, "axes">;

def Odd_MoveOp : Odd_Op<"move"> {
  let arguments = (ins OpVariable<Robot_Arm, [MemWrite]>:$arm, Optional<Odd_Grid>:$grid, Variadic<I32>:$steps,
                       DenseI64ArrayAttr:$fixed_steps, DefaultValuedAttr<Odd_Speed, "Speed::Slow">:$speed,
                       Odd_AxesAttr:$axes, UnitAttr:$quiet);
  let assemblyFormat = [{
    $arm custom<DynamicIndexList>($steps, $fixed_steps) (`at` $speed^)? `along` $axes (`quiet` $quiet^)?
    (`on` $grid^ `:` type($grid))? attr-dict `with` type($arm)
  }];
}

def Mystery : CPred<"isMystery($_self)">;
def IsVector : CPred<"::llvm::isa<::mlir::VectorType>($_self)">;
def Odd_FloatVector : Type<And<[IsVector,
    SubstLeaves<"$_self", "cast<ShapedType>($_self).getElementType()", F32.predicate>,
    CPred<"cast<VectorType>($_self).getShape().back() % 2 == 0">]>, "vector of pairs of floats">;

def Odd_NotOp : Odd_Op<"not"> { let results = (outs Type<Neg<And<[I32.predicate, Mystery]>>>); }
def Odd_OrOp : Odd_Op<"or"> { let results = (outs Type<Or<[I32.predicate, Mystery]>>); }
def Odd_NorOp : Odd_Op<"nor"> { let results = (outs Type<Neg<Or<[I32.predicate, Mystery]>>>); }
def Odd_AndOp : Odd_Op<"and"> { let results = (outs Type<And<[IsVector, Mystery]>>); }

def Odd_FirstOp : Odd_Op<"first", [
    TypesMatchWith<"it gives an element", "all", "one", "cast<VectorType>($_self).getElementType()">,
    PredTrait<"the place is inside", CPred<"getPlace() < cast<VectorType>($all.getType()).getDimSize(0)">>]> {
  let arguments = (ins Odd_FloatVector:$all, I32Attr:$place);
  let results = (outs AnyType:$one);
  let assemblyFormat = "$all `[` $place `]` attr-dict `:` type($all)";
}

def Odd_AddOp : Odd_Op<"add", [NativeTrait<"SameOperandsAndResultType">]> {
  let arguments = (ins AnyType:$lhs, AnyType:$rhs);
  let results = (outs AnyType:$sum);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($sum)";
}

def Odd_SumOp : Odd_Op<"sum", [NativeTrait<"SameOperandsAndResultType">]> {
  let arguments = (ins Variadic<AnyType>:$terms);
  let results = (outs AnyType:$sum);
  let assemblyFormat = "$terms attr-dict `:` type($sum)";
}

def Odd_NegOp : Odd_Op<"neg", [NativeTrait<"SameOperandsAndResultType">, InterfaceTrait<"::acme", "Costly">]> {
  let arguments = (ins AnyType:$input);
  let results = (outs AnyType:$output);
  let assemblyFormat = "$input attr-dict `:` type($output)";
  let builders = [OpBuilder<>, OpBuilder<>];
  let extraClassDeclaration = "static bool isCompatibleReturnTypes(TypeRange a, TypeRange b);";
  DerivedAttr width = DerivedAttr<>;
}

def Odd_DrawOp : Odd_Op<"draw"> {
  let arguments = (ins Type<CPred<"isa<::acme::plane::Flat>($_self)">>:$sheet);
}

def Odd_Positive : Attr<And<[I32Attr.predicate, CPred<"cast<IntegerAttr>($_self).getInt() >= 1">]>>;
def Odd_Names : Attr<And<[CPred<"isa<ArrayAttr>($_self)">,
    Concat<"all_of(cast<ArrayAttr>($_self), [](Attribute a) { return ",
           SubstLeaves<"$_self", "a", StrAttr.predicate>, "; })">]>>;
def Odd_TuneOp : Odd_Op<"tune"> {
  let arguments = (ins DefaultValuedAttr<Odd_Positive, "0">:$limit, DefaultValuedAttr<Odd_Positive, "2">:$step,
                       DefaultValuedAttr<F32Attr, "2.5E+1">:$gain, DefaultValuedAttr<Odd_Names, "{\"a\", \"b\"}">:$names);
}

// A dialect under a name for which the library has a directive.
def Hlo_Dialect : Dialect {
  let name = "mhlo";
  let cppNamespace = "::acme::hlo";
}
def Hlo_MixOp : Op<Hlo_Dialect, "mix"> {
  let arguments = (ins AnyType:$a, AnyType:$b);
  let results = (outs AnyType:$c);
  let assemblyFormat = "$a `,` $b attr-dict `:` custom<SameOperandsAndResultType>(type($a), type($b), type($c))";
}

def Odd_EndOp : Odd_Op<"end", [NativeTrait<"IsTerminator">, NativeTrait<"HasParent<RepeatOp>::Impl">]> {
  let assemblyFormat = "attr-dict";
}
def Odd_RepeatOp : Odd_Op<"repeat", [NativeTrait<"SingleBlockImplicitTerminator<EndOp>::Impl">]> {
  let regions = (region Region<CPred<"::llvm::hasNItems($_self, 1)">>:$body);
  let assemblyFormat = "$body attr-dict";
}

def Odd_WaitOp : Odd_Op<"wait", [InferTypeOpInterface]> {
  let arguments = (ins I32Attr:$time);
  let results = (outs AnyType:$token);
  let assemblyFormat = "custom<Seconds>($time) attr-dict";
}

def Odd_SplitOp : Odd_Op<"split"> {
  let results = (outs I32:$head, Variadic<I32>:$rest);
  let assemblyFormat = "attr-dict `:` type($rest)";
}

// Text and names that Java would read as something else.
def Odd_ClassOp : Odd_Op<"class"> {
  let summary = "*/ class X {} /* \\u002a\\u002f \\u {@link Y} <b> & $L %s é";
  let description = [{
    @param `*/` \u000a }
    ```
    */ {
    }
    ```
  }];
  let arguments = (ins I32:$int, I32:$Int, I32:$getName, DefaultValuedAttr<StrAttr, "\"*/ \\\" $S\"">:$default);
}
def Odd_CLASSOp : Odd_Op<"CLASS">;

def Odd_A_BOp : Odd_Op<"a_b">;
def Odd_ABOp : Odd_Op<"a.b">;
