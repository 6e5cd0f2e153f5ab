// A stand-in for MLIR's headers, with just the classes and fields that the tests need. It keeps
// their dump small. After a change, run this in the folder above:
//
//   llvm-tblgen --dump-json -I include odd.td -o dump.json
#ifndef OP_BASE
#define OP_BASE

def ins;
def outs;
def region;

class Dialect {
  string name;
  string cppNamespace;
  bit useDefaultTypePrinterParser = 0;
  bit useDefaultAttributePrinterParser = 0;
}

class Pred;
class CPred<string text> : Pred { string predExpr = text; }
class Combiner;
def PredCombinerAnd : Combiner;
def PredCombinerOr : Combiner;
def PredCombinerNot : Combiner;
def PredCombinerSubstLeaves : Combiner;
class Combined<Combiner how, list<Pred> parts> : Pred {
  Combiner kind = how;
  list<Pred> children = parts;
}
class And<list<Pred> parts> : Combined<PredCombinerAnd, parts>;
class Or<list<Pred> parts> : Combined<PredCombinerOr, parts>;
class Neg<Pred part> : Combined<PredCombinerNot, [part]>;
def PredCombinerConcat : Combiner;
class Concat<string before, Pred part, string after> : Combined<PredCombinerConcat, [part]> {
  string prefix = before;
  string suffix = after;
}
class SubstLeaves<string from, string to, Pred part> : Combined<PredCombinerSubstLeaves, [part]> {
  string pattern = from;
  string replacement = to;
}

class Constraint<Pred test, string words> {
  Pred predicate = test;
  string summary = words;
}
class TypeConstraint<Pred test, string words> : Constraint<test, words> { string cppType = "Type"; }
class Type<Pred test, string words = ""> : TypeConstraint<test, words>;
class Variadic<Type each> : TypeConstraint<each.predicate, ""> { Type baseType = each; }
class Optional<Type each> : TypeConstraint<each.predicate, ""> { Type baseType = each; }
def AnyType : Type<CPred<"true">>;
def I32 : Type<CPred<"$_self.isSignlessInteger(32)">>;
def F32 : Type<CPred<"$_self.isF32()">>;

class Attr<Pred test> : Constraint<test, ""> {
  Type valueType;
  Attr baseAttr;
  string defaultValue;
  bit isOptional = 0;
}
def I32Attr : Attr<And<[CPred<"isa<IntegerAttr>($_self)">,
                        CPred<"cast<IntegerAttr>($_self).getType().isSignlessInteger(32)">]>> {
  let valueType = I32;
}
def StrAttr : Attr<CPred<"isa<StringAttr>($_self)">>;
def F32Attr : Attr<And<[CPred<"isa<FloatAttr>($_self)">, CPred<"cast<FloatAttr>($_self).getType().isF32()">]>> {
  let valueType = F32;
}
def UnitAttr : Attr<CPred<"isa<UnitAttr>($_self)">>;
def DenseI64ArrayAttr : Attr<CPred<"isa<DenseI64ArrayAttr>($_self)">>;
class DefaultValuedAttr<Attr inner, string value> : Attr<inner.predicate> {
  let baseAttr = inner;
  let defaultValue = value;
}

class Trait;
class TraitList<list<Trait> all> : Trait { list<Trait> traits = all; }
class NativeTrait<string name> : Trait { string trait = name; }
class InterfaceTrait<string space, string name> : NativeTrait<name # "::Trait"> {
  string cppNamespace = space;
  string cppInterfaceName = name;
}
def InferTypeOpInterface : InterfaceTrait<"", "InferTypeOpInterface">;
class PredTrait<string words, Pred test> : Trait {
  string summary = words;
  Pred predicate = test;
}
class AllTypesMatch<list<string> names> : PredTrait<"", ?> { list<string> values = names; }
class TypesMatchWith<string words, string from, string to, string how>
    : PredTrait<words, CPred<!subst("$_self", "$" # from # ".getType()", how) # " == $" # to # ".getType()">> {
  string lhs = from;
  string rhs = to;
  string transformer = how;
}

class Region<Pred test> : Constraint<test, "">;
class Arg<Constraint inner, list<Trait> effects> {
  Constraint constraint = inner;
  list<Trait> decorators = effects;
}
class OpVariable<Constraint inner, list<Trait> effects> : Arg<inner, effects>;

class OpBuilder;
class DerivedAttr;

class Op<Dialect owner, string mnemonic, list<Trait> all = []> {
  Dialect opDialect = owner;
  string opName = mnemonic;
  string cppNamespace = owner.cppNamespace;
  list<Trait> traits = all;
  string summary;
  string description;
  dag arguments;
  dag results;
  dag regions;
  string assemblyFormat;
  bit hasCustomAssemblyFormat = 0;
  bit hasVerifier = 0;
  list<OpBuilder> builders;
  string extraClassDeclaration;
}

#endif
