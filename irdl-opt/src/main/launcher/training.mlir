// The build runs irdl-opt on this file, with the flags in training.args, and archives the classes
// that the run loads. So it shows each dialect, each kind of attribute and location, and errors.

func.func @integers(%a: i32, %b: i32) -> (i32, i1) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.subi %0, %b : i32
  %2 = arith.muli %1, %b : i32
  %3 = arith.divsi %2, %b : i32
  %4 = arith.divui %3, %b : i32
  %5 = arith.remsi %4, %b : i32
  %6 = arith.remui %5, %b : i32
  %7 = arith.andi %6, %b : i32
  %8 = arith.ori %7, %b : i32
  %9 = arith.xori %8, %b : i32
  %10 = arith.shli %9, %b : i32
  %11 = arith.shrsi %10, %b : i32
  %12 = arith.shrui %11, %b : i32
  %13 = arith.minsi %12, %b : i32
  %14 = arith.maxsi %13, %b : i32
  %15 = arith.minui %14, %b : i32
  %16 = arith.maxui %15, %b : i32
  %17 = arith.ceildivsi %16, %b : i32
  %18 = arith.ceildivui %17, %b : i32
  %19 = arith.floordivsi %18, %b : i32
  %two = arith.constant 2 : i32
  %four = arith.addi %two, %two overflow<nsw> : i32
  %sum, %carry = arith.addui_extended %19, %four : i32, i1
  %low, %high = arith.mulsi_extended %sum, %a : i32
  %ulow, %uhigh = arith.mului_extended %low, %high : i32
  %less = arith.cmpi slt, %ulow, %uhigh : i32
  %chosen = arith.select %less, %a, %b : i32
  return %chosen, %carry : i32, i1
}

func.func @floats(%a: f32, %b: f32) -> i1 {
  %0 = arith.addf %a, %b : f32
  %1 = arith.subf %0, %b : f32
  %2 = arith.mulf %1, %b : f32
  %3 = arith.divf %2, %b : f32
  %4 = arith.remf %3, %b : f32
  %5 = arith.minimumf %4, %b : f32
  %6 = arith.maximumf %5, %b : f32
  %7 = arith.minnumf %6, %b : f32
  %8 = arith.maxnumf %7, %b : f32
  %half = arith.constant 5.0e-01 : f32
  %quarter = arith.mulf %half, %half fastmath<fast> : f32
  %negated = arith.negf %8 : f32
  %less = arith.cmpf olt, %negated, %quarter : f32
  return %less : i1
}

func.func @casts(%a: i32) -> index {
  %0 = arith.extsi %a : i32 to i64
  %1 = arith.sitofp %0 : i64 to f64
  %2 = arith.truncf %1 : f64 to f16
  %3 = arith.extf %2 : f16 to f32
  %4 = arith.fptosi %3 : f32 to i32
  %5 = arith.trunci %4 : i32 to i8
  %6 = arith.extui %5 : i8 to i32
  %7 = arith.uitofp %6 : i32 to f32
  %8 = arith.bitcast %7 : f32 to i32
  %9 = arith.index_cast %8 : i32 to index
  %10 = builtin.unrealized_conversion_cast %9 : index to i64
  %11 = builtin.unrealized_conversion_cast %10 : i64 to index
  return %11 : index
}

func.func private @outside(i32 {x.note}) -> i32 attributes {x.pure}

func.func private @twice(%a: i32) -> i32 {
  %0 = arith.addi %a, %a : i32
  return %0 : i32
}

func.func @branches(%c: i1, %a: i32) -> i32 {
  cf.assert %c, "must hold"
  %f = func.constant @outside : (i32) -> i32
  %0 = func.call_indirect %f(%a) : (i32) -> i32
  cf.cond_br %c, ^choose, ^done(%0 : i32)
^choose:
  %1 = call @twice(%a) : (i32) -> i32
  cf.switch %1 : i32, [default: ^done(%a : i32), 7: ^again]
^again:
  cf.br ^done(%1 : i32)
^done(%result: i32):
  return %result : i32
}

memref.global "private" constant @table : memref<2xi32> = dense<[3, 5]>

func.func @buffers(%n: index, %x: f32) -> (f32, index) {
  %zero = arith.constant 0 : index
  %heap = memref.alloc(%n) {alignment = 16 : i64} : memref<?x8xf32>
  %stack = memref.alloca() : memref<4x8xf32>
  %part = memref.subview %heap[0, 0] [4, 8] [1, 1] : memref<?x8xf32> to memref<4x8xf32, strided<[8, 1]>>
  memref.store %x, %stack[%zero, %n] : memref<4x8xf32>
  memref.copy %stack, %part : memref<4x8xf32> to memref<4x8xf32, strided<[8, 1]>>
  %flat = memref.collapse_shape %stack [[0, 1]] : memref<4x8xf32> into memref<32xf32>
  %rows = memref.expand_shape %flat [[0, 1]] output_shape [2, 16] : memref<32xf32> into memref<2x16xf32>
  %view = memref.reinterpret_cast %rows to offset: [0], sizes: [32], strides: [1] : memref<2x16xf32> to memref<32xf32>
  %any = memref.cast %view : memref<32xf32> to memref<?xf32>
  %size = memref.dim %any, %zero : memref<?xf32>
  %table = memref.get_global @table : memref<2xi32>
  %y = memref.load %any[%n] : memref<?xf32>
  memref.dealloc %heap : memref<?x8xf32>
  return %y, %size : f32, index
}

func.func @loops(%c: i1, %n: index, %m: memref<?xindex>) -> index {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %sum = scf.for %i = %zero to %n step %one iter_args(%acc = %zero) -> index {
    %square = arith.muli %n, %n : index
    %next = scf.if %c -> index {
      %0 = memref.load %m[%i] : memref<?xindex>
      scf.yield %0 : index
    } else {
      %0 = arith.addi %acc, %square : index
      scf.yield %0 : index
    }
    scf.yield %next : index
  }
  %last = scf.while (%i = %sum) : (index) -> index {
    %more = arith.cmpi ult, %i, %n : index
    scf.condition(%more) %i : index
  } do {
  ^body(%i: index):
    %0 = arith.addi %i, %one : index
    scf.yield %0 : index
  }
  %total = scf.parallel (%i) = (%zero) to (%last) step (%one) init (%zero) -> index {
    scf.reduce(%i : index) {
    ^combine(%p: index, %q: index):
      %0 = arith.addi %p, %q : index
      scf.reduce.return %0 : index
    }
  }
  scf.forall (%i) in (%n) {
    memref.store %total, %m[%i] : memref<?xindex>
  }
  %picked = scf.index_switch %n -> index
  case 2 {
    scf.yield %one : index
  }
  default {
    %0 = scf.execute_region -> index {
      scf.yield %total : index
    }
    scf.yield %0 : index
  }
  return %picked : index
}

// -----

#shift = affine_map<(d0, d1)[s0] -> (d0 + s0, d1 floordiv 2, d1 mod 4)>
#line = loc("kernel.c":3:7)
!pair = tuple<i8, complex<f64>>

module @generic attributes {x.target = #x.cpu<"any">} {
  %0:2 = "x.region"() <{kind = 2 : ui8}> ({
  ^entry(%a: !x.pointer<1> loc("a"), %b: vector<[4]x2xbf16> loc(unknown)):
    "x.jump"(%a)[^exit] : (!x.pointer<1>) -> () loc(callsite("inner"(#line) at "kernel.c":9:1 to :5))
  ^exit:
    "x.end"() : () -> () loc(fused<"why">[#line, "other.c":1:1])
  }) : () -> (tensor<?x4xf8E4M3FN>, !pair) loc(#line)
  "x.data"(%0#1) {
    array = array<i64: 1, 2>, blob = dense_resource<weights> : tensor<1xi32>, flag,
    floats = dense<[1.5, 2.25e-9]> : tensor<2xf64>, hex = dense<"0x01000200"> : tensor<2xi16>,
    id = distinct[0]<true>, list = [1, 0.1 : f32, "text\0A", @outer::@inner, {key = none}],
    map = #shift, set = affine_set<(d0) : (d0 - 1 >= 0)>, splat = dense<true> : vector<4xi1>,
    sparse = sparse<[[0]], [7]> : tensor<4xi32>, strings = dense<["a", "b"]> : tensor<2x!x.text>,
    types = [tensor<*xf32>, memref<*xf32, 1>, memref<4xf32, affine_map<(d0) -> (d0 * 2)>>],
    wide = 36893488147419103232 : i128
  } : (!pair) -> ()
}

{-#
  dialect_resources: {builtin: {weights: "0x0400000001000000"}}
#-}

// -----

irdl.dialect @shapes {
  irdl.type @box {
    %0 = irdl.any
    irdl.parameters(content: %0)
  }
  irdl.operation @open {
    %0 = irdl.is f32
    %1 = irdl.parametric @shapes::@box<%0>
    irdl.operands(box: %1)
    irdl.results(content: %0)
  }
}

// -----

// expected-error @below {{has no op}}
arith.adi

// -----

func.func @wrong(%a: i32) -> f32 {
  // expected-error @below {{func.return}}
  return %a : i32
}

// -----

// What compilers of C and C++ emit.
#file = #llvm.di_file<"a.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, producer = "cc", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#pair = #llvm.di_composite_type<tag = DW_TAG_structure_type, flags = "Public|FwdDecl", elements = #llvm.di_derived_type<tag = DW_TAG_member, baseType = #int>, #llvm.di_subrange<count = 2>>
#scope = #llvm.di_subprogram<compileUnit = #unit, scope = #llvm.di_namespace<exportSymbols = false>, subprogramFlags = Definition, type = <types = #llvm.di_null_type, #pair>>
#x = #llvm.di_local_variable<scope = #llvm.di_lexical_block<scope = #scope>, name = "x", type = #int>
#char = #llvm.tbaa_type_desc<id = "char", members = {<#llvm.tbaa_root<id = "C">, 0>}>
#tag = #llvm.tbaa_tag<base_type = #char, access_type = #char, offset = 0>
#restrict = #llvm.alias_scope<id = distinct[1]<>, domain = <id = distinct[2]<>, description = "f">>
#loop = #llvm.loop_annotation<unroll = <disable = true>, peeled = <count = 1 : i32>, mustProgress = true>
!pair = !llvm.struct<"pair", (ptr, array<2 x struct<"cell", (i32)>>)>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, "dlti.legal_int_widths" = array<i32: 8, 64>>, llvm.ident = "cc"} {
  llvm.comdat @all {
    llvm.comdat_selector @f any
  }
  llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>]
  llvm.mlir.global private unnamed_addr constant @text("a\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
  llvm.mlir.global external @g() {addr_space = 0 : i32} : !pair {
    %0 = llvm.mlir.undef : !pair
    %1 = llvm.mlir.zero : !llvm.ptr
    %2 = llvm.insertvalue %1, %0[0] : !pair
    llvm.return %2 : !pair
  }
  llvm.mlir.alias external @other : i8 {
    %0 = llvm.mlir.addressof @g : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.global_ctors ctors = [@f], priorities = [1 : i32], data = [#llvm.zero]
  llvm.mlir.global_dtors dtors = [], priorities = [], data = []
  llvm.func @any(...) -> (i32 {llvm.range = #llvm.constant_range<i32, 0, 9>}) attributes {memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>}
  llvm.func linkonce_odr local_unnamed_addr @f(%p: !llvm.ptr {llvm.align = 8 : i64, llvm.noundef}, %n: i64, %x: f64, %v: vector<2xi32>) comdat(@all::@f) attributes {frame_pointer = #llvm.framePointerKind<all>, passthrough = ["cold", ["a", "b"]], personality = @any, target_features = #llvm.target_features<["+sse"]>, uwtable_kind = #llvm.uwtableKind<async>} {
    %one = llvm.mlir.constant(1 : i32) : i32
    %half = llvm.mlir.constant(0.5 : f64) : f64
    %long = llvm.mlir.constant(0.1 : f80) : f80
    %ones = llvm.mlir.constant(dense<1> : vector<2xi32>) : vector<2xi32>
    %poison = llvm.mlir.poison : i64
    %text = llvm.mlir.addressof @text : !llvm.ptr
    %slot = llvm.alloca %one x !pair {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %slot : !llvm.ptr
    llvm.intr.experimental.noalias.scope.decl #restrict
    llvm.intr.dbg.declare #x = %slot : !llvm.ptr
    llvm.intr.dbg.value #x #llvm.di_expression<[DW_OP_plus_uconst(1)]> = %n : i64
    %0 = llvm.getelementptr inbounds|nuw %slot[0, 1, %n] : (!llvm.ptr, i64) -> !llvm.ptr, !pair
    %1 = llvm.load %0 {alias_scopes = [#restrict], alignment = 4 : i64, tbaa = [#tag]} : !llvm.ptr -> i32
    %2 = llvm.zext nneg %1 : i32 to i64
    %3 = llvm.sext %1 : i32 to i64
    %4 = llvm.add %2, %3 overflow<nsw, nuw> : i64
    %5 = llvm.sub %4, %n : i64
    %6 = llvm.mul %5, %n : i64
    %7 = llvm.shl %6, %n : i64
    %8 = llvm.lshr exact %7, %n : i64
    %9 = llvm.ashr %8, %n : i64
    %10 = llvm.sdiv %9, %n : i64
    %11 = llvm.udiv %10, %n : i64
    %12 = llvm.srem %11, %n : i64
    %13 = llvm.urem %12, %n : i64
    %14 = llvm.and %13, %n : i64
    %15 = llvm.or disjoint %14, %n : i64
    %16 = llvm.xor %15, %n : i64
    %17 = llvm.ptrtoint %p : !llvm.ptr to i64
    %18 = llvm.intr.umax(%16, %17) : (i64, i64) -> i64
    %19 = llvm.intr.umin(%18, %n) : (i64, i64) -> i64
    %20 = llvm.intr.smax(%19, %n) : (i64, i64) -> i64
    %21 = llvm.intr.smin(%20, %n) : (i64, i64) -> i64
    %22 = "llvm.intr.ctlz"(%21) <{is_zero_poison = true}> : (i64) -> i64
    %23 = llvm.freeze %22 : i64
    %24 = llvm.inttoptr %23 : i64 to !llvm.ptr
    %25 = llvm.trunc %23 : i64 to i8
    %26 = llvm.sitofp %n : i64 to f64
    %27 = llvm.uitofp %n : i64 to f64
    %28 = llvm.fadd %26, %27 : f64
    %29 = llvm.fsub %28, %x : f64
    %30 = llvm.fmul %29, %half : f64
    %31 = llvm.fdiv %30, %x : f64
    %32 = llvm.intr.fmuladd(%31, %x, %x) : (f64, f64, f64) -> f64
    %33 = llvm.fptosi %32 : f64 to i32
    %34 = llvm.fcmp "olt" %32, %x : f64
    %35 = llvm.insertelement %33, %v[%n : i64] : vector<2xi32>
    %36 = llvm.shufflevector %35, %ones [0, 2] : vector<2xi32>
    %37 = llvm.extractelement %36[%n : i64] : vector<2xi32>
    %38 = llvm.bitcast %36 : vector<2xi32> to i64
    %39 = llvm.select %34, %38, %poison : i1, i64
    %40 = llvm.atomicrmw add %p, %one acq_rel {alignment = 4 : i64} : !llvm.ptr, i32
    llvm.store %39, %24 {alignment = 8 : i64} : i64, !llvm.ptr
    "llvm.intr.memset"(%p, %25, %n) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    "llvm.intr.memcpy"(%p, %text, %n) <{arg_attrs = [{}, {llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    "llvm.intr.memmove"(%p, %text, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.intr.assume %34 : i1
    %narrow = llvm.fptrunc %x : f64 to f32
    %wide = llvm.fpext %narrow : f32 to f64
    %whole = llvm.intr.ceil(%wide) : (f64) -> f64
    %size = llvm.intr.fabs(%whole) : (f64) -> f64
    %count = llvm.fptoui %size : f64 to i64
    %same = llvm.mlir.addressof @other : !llvm.ptr
    llvm.br ^loop(%37 : i32)
  ^loop(%i: i32):
    %41 = llvm.call tail @any(%i) vararg(!llvm.func<i32 (...)>) {no_unwind} : (i32 {llvm.noundef}) -> (i32 {llvm.noundef})
    %42 = llvm.icmp "eq" %41, %one : i32
    llvm.cond_br %42 weights([1, 9]), ^choose, ^loop(%41 : i32) {loop_annotation = #loop}
  ^choose:
    llvm.switch %i : i32, ^done [0: ^call, 1: ^before]
  ^call:
    llvm.invoke %p(%p) to ^done unwind ^pad : !llvm.ptr, (!llvm.ptr) -> ()
  ^pad:
    %43 = llvm.landingpad cleanup (catch %text : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    %44 = llvm.extractvalue %43[0] : !llvm.struct<(ptr, i32)>
    %45 = llvm.intr.eh.typeid.for %44 : (!llvm.ptr) -> i32
    llvm.resume %43 : !llvm.struct<(ptr, i32)>
  ^never:
    llvm.store %late, %p : i32, !llvm.ptr
    llvm.unreachable
  ^before:
    %late = llvm.load %p : !llvm.ptr -> i32
    llvm.br ^never
  ^done:
    llvm.intr.lifetime.end %slot : !llvm.ptr
    llvm.return
  } loc(fused<#scope>["a.c":1:1])
}
