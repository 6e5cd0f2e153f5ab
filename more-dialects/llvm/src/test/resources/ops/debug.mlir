#file = #llvm.di_file<"a.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, producer = "cc", isOptimized = false, emissionKind = LineTablesOnly, nameTableKind = GNU, splitDebugFilename = "a.dwo">
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#next = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", baseType = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, dwarfAddressSpace = 0>, sizeInBits = 64, alignInBits = 64, offsetInBits = 18446744073709551615, extraData = #int>
#node = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", file = #file, line = 4294967295, scope = #unit, flags = "Public|TypePassByValue", sizeInBits = 128, elements = #next, #llvm.di_derived_type<tag = DW_TAG_member, baseType = #int>>
#type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type, #node>
#f = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "f", linkageName = "_Z1f", file = #file, line = 2, scopeLine = 3, subprogramFlags = "Definition|Optimized", type = #type, annotations = #llvm.di_annotation<name = "tag", value = "hot">>
#block = #llvm.di_lexical_block_file<scope = #llvm.di_lexical_block<scope = #f, file = #file, line = 4, column = 2>, file = #file, discriminator = 0>
#x = #llvm.di_local_variable<scope = #block, name = "x", file = #file, line = 5, arg = 1, alignInBits = 32, type = #int, flags = Artificial>
#g = #llvm.di_global_variable<scope = #llvm.di_namespace<name = "n", exportSymbols = false>, name = "g", linkageName = "_g", file = #file, line = 1, type = #int, isLocalToUnit = true, isDefined = true, alignInBits = 8>
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = #g, expr = <>>, #llvm.di_global_variable_expression<var = #g>]} : i32
"my.note"() {value = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #int, dataLocation = <[DW_OP_push_object_address, DW_OP_deref]>, rank = <>, allocated = <[DW_OP_lit0]>, associated = <>, elements = #llvm.di_subrange<count = 4, lowerBound = #x>, #llvm.di_generic_subrange<count = #x, lowerBound = #x, stride = #llvm.di_expression<>>>} : () -> ()
"my.note"() {value = #llvm.di_string_type<tag = DW_TAG_string_type, name = "text", sizeInBits = 8, alignInBits = 8, stringLength = #x, stringLengthExp = <>, stringLocationExp = <>, encoding = DW_ATE_ASCII>} : () -> ()
"my.note"() {value = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #f, entity = #llvm.di_module<file = #file, scope = #unit, name = "m", configMacros = "-DA", includePath = "/", apinotes = "n", line = 1, isDecl = true>, file = #file, line = 1, name = "m", elements = #g>} : () -> ()
"my.note"() {value = #llvm.di_common_block<scope = #f, decl = #g, name = "c", file = #file, line = 7>} : () -> ()
llvm.func @g2() {
  llvm.call @g2() : () -> () loc(fused<#block>["a.c":6:1])
  llvm.return
} loc(fused<#f>["a.c":2:1])
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.intr.dbg.declare #x = %p : !llvm.ptr
  llvm.intr.dbg.value #x #llvm.di_expression<[DW_OP_constu(18446744073709551615), DW_OP_LLVM_convert(8, DW_ATE_unsigned), DW_OP_LLVM_fragment(0, 8)]> = %i : i32
  llvm.intr.dbg.label #llvm.di_label<scope = #f, name = "out", file = #file, line = 9>
  llvm.return
}

// -----

// expected-error @below {{expected 'in', but found '>'}}
"my.note"() {value = #llvm.di_file<"a.c">} : () -> ()

// -----

// expected-error @below {{expected one of DW_LANG_C89, DW_LANG_C, DW_LANG_Ada83, DW_LANG_C_plus_plus,}}
"my.note"() {value = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Klingon>} : () -> ()

// -----

// expected-error @below {{parameter 'name' is missing}}
"my.note"() {value = #llvm.di_basic_type<tag = DW_TAG_base_type>} : () -> ()

// -----

// expected-error @below {{expected one of DW_TAG_null, DW_TAG_array_type, DW_TAG_class_type, DW_TAG_entry_point,}}
"my.note"() {value = #llvm.di_basic_type<tag = 36, name = "int">} : () -> ()

// -----

// expected-error @below {{parameter 'baseType' must be a di type, but is #llvm.di_file<"a.c" in "/src">}}
"my.note"() {value = #llvm.di_derived_type<baseType = #llvm.di_file<"a.c" in "/src">>} : () -> ()

// -----

// expected-error @below {{expected one of Zero, Bit0, Bit1, FwdDecl, AppleBlock, ReservedBit4, Virtual, Artificial,}}
"my.note"() {value = #llvm.di_composite_type<flags = "Public|Shiny">} : () -> ()

// -----

// expected-error @below {{parameter 'elements' must be an array whose elements are each a di node, but is [i32]}}
"my.note"() {value = #llvm.di_composite_type<elements = i32>} : () -> ()

// -----

// expected-error @below {{parameter 'stringLength' must be a di variable, but is 1 : i64}}
"my.note"() {value = #llvm.di_string_type<name = "s", stringLength = 1>} : () -> ()

// -----

// expected-error @below {{parameter 'types' must be an array whose elements are each a di type, but is}}
"my.note"() {value = #llvm.di_subroutine_type<types = #llvm.di_file<"a.c" in "/src">>} : () -> ()

// -----

// expected-error @below {{parameter 'count' has been given already}}
"my.note"() {value = #llvm.di_subrange<count = 1, count = 2>} : () -> ()

// -----

// expected-error @below {{parameter 'lowerBound' is missing}}
"my.note"() {value = #llvm.di_generic_subrange<count = 1>} : () -> ()

// -----

// expected-error @below {{parameter 'exportSymbols' is missing}}
"my.note"() {value = #llvm.di_namespace<name = "n">} : () -> ()

// -----

// expected-error @below {{parameter 'line' must be a number of type ui32, but is "one" : ui32}}
"my.note"() {value = #llvm.di_module<line = "one">} : () -> ()

// -----

// expected-error @below {{parameter 'scope' is missing}}
"my.note"() {value = #llvm.di_common_block<name = "c">} : () -> ()

// -----

// expected-error @below {{parameter 'recId' must be a distinct attribute, but is 1 : i64}}
"my.note"() {value = #llvm.di_subprogram<recId = 1>} : () -> ()

// -----

// expected-error @below {{parameter 'scope' must be a di scope, but is #llvm.di_null_type}}
"my.note"() {value = #llvm.di_lexical_block<scope = #llvm.di_null_type>} : () -> ()

// -----

// expected-error @below {{parameter 'discriminator' is missing}}
"my.note"() {value = #llvm.di_lexical_block_file<scope = #llvm.di_file<"a.c" in "/src">>} : () -> ()

// -----

// expected-error @below {{the value is out of range for ui32}}
"my.note"() {value = #llvm.di_local_variable<scope = #llvm.di_file<"a.c" in "/src">, line = 4294967296>} : () -> ()

// -----

// expected-error @below {{parameter 'type' is missing}}
"my.note"() {value = #llvm.di_global_variable<file = #llvm.di_file<"a.c" in "/src">, line = 1>} : () -> ()

// -----

// expected-error @below {{parameter 'var' is missing}}
"my.note"() {value = #llvm.di_global_variable_expression<expr = <>>} : () -> ()

// -----

// expected-error @below {{parameter 'scope' is missing}}
"my.note"() {value = #llvm.di_label<name = "out">} : () -> ()

// -----

// expected-error @below {{parameter 'entity' is missing}}
"my.note"() {value = #llvm.di_imported_entity<scope = #llvm.di_file<"a.c" in "/src">>} : () -> ()

// -----

// expected-error @below {{parameter 'value' is missing}}
"my.note"() {value = #llvm.di_annotation<name = "tag">} : () -> ()

// -----

// expected-error @below {{expected one of DW_OP_addr, DW_OP_deref, DW_OP_const1u, DW_OP_const1s, DW_OP_const2u,}}
"my.note"() {value = #llvm.di_expression<[DW_OP_jump]>} : () -> ()

// -----

// expected-error @below {{this number does not fit in 64 bits}}
"my.note"() {value = #llvm.di_expression<[DW_OP_constu(18446744073709551616)]>} : () -> ()

// -----

// expected-error @below {{expected one of DW_OP_addr, DW_OP_deref, DW_OP_const1u, DW_OP_const1s, DW_OP_const2u,}}
"my.note"() {value = #llvm.di_expression_elem<1>} : () -> ()

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{operand 'value' must be a !llvm.ptr, but is i32}}
  llvm.intr.dbg.declare #llvm.di_local_variable<scope = #llvm.di_file<"a.c" in "/src">> = %i : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{property 'varInfo' must be a #llvm.di_local_variable, but is #llvm.di_file<"a.c" in}}
  llvm.intr.dbg.value #llvm.di_file<"a.c" in "/src"> = %i : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{property 'label' must be a #llvm.di_label, but is #llvm.di_file<"a.c" in "/src">}}
  llvm.intr.dbg.label #llvm.di_file<"a.c" in "/src">
  llvm.return
}
