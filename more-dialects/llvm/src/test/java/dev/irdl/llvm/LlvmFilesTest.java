package dev.irdl.llvm;

class LlvmFilesTest {
@TestFactory Stream<DynamicNode> ops() { return in("ops").coveringOpsOf(Llvm.dialect()).stream(); }

@TestFactory Stream<DynamicNode> differences() { return in("differences").stream(); }

@TestFactory Stream<DynamicNode> passes() {
return Stream.of(new Canonicalizer(), new CommonSubexpressions(), new Inliner(), new LoopInvariantCodeMotion(), new Mem2Reg()).flatMap(pass -> in(pass.name()).transformedBy(pass::run).stream()); }

private static FileTests in(String folder) { return FileTests.in(Path.of("src/test/resources", folder)); }
}