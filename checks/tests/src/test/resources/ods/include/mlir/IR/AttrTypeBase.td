#ifndef ATTR_TYPE_BASE
#define ATTR_TYPE_BASE
include "mlir/IR/OpBase.td"

class AttrOrTypeDef<Dialect owner, string name> {
  Dialect dialect = owner;
  string cppClassName = name;
  string mnemonic;
  list<Trait> traits;
  dag parameters;
  string assemblyFormat;
  bit hasCustomAssemblyFormat = 0;
}
class TypeDef<Dialect owner, string name>
    : Type<CPred<"isa<" # owner.cppNamespace # "::" # name # "Type>($_self)">>,
      AttrOrTypeDef<owner, name # "Type"> {
  let cppType = owner.cppNamespace # "::" # name # "Type";
}

class EnumCase<string name, int number, string keyword> {
  string symbol = name;
  int value = number;
  string str = keyword;
}
class EnumInfo<Dialect owner, string name, list<EnumCase> cases> : Attr<?> {
  string className = name;
  string cppNamespace = owner.cppNamespace;
  int bitwidth = 32;
  list<EnumCase> enumerants = cases;
}
class EnumAttr<Dialect owner, EnumInfo info, string name>
    : Attr<CPred<"isa<" # owner.cppNamespace # "::" # info.className # "Attr>($_self)">>,
      AttrOrTypeDef<owner, info.className # "Attr"> {
  EnumInfo enum = info;
  string storageType = info.className # "Attr";
  let mnemonic = name;
  let assemblyFormat = "`<` $value `>`";
}

#endif
