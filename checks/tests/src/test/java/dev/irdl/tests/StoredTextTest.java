package dev.irdl.tests;

import static dev.irdl.testing.IrAssertions.assertThatOp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import dev.irdl.ir.Walk;
import dev.irdl.passes.pipeline.PassManager;
import dev.irdl.testing.FileTests;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Text that was stored while a dialect was unregistered must open once that dialect is shipped,
 * unless MLIR refuses it.
 *
 * <p>The valid cases in the {@code ops} folder of each newer dialect are tried without being
 * listed. Spellings that no printer writes go into {@code src/test/resources/stored}, a file for
 * each dialect.
 */
class StoredTextTest {
  private static final Set<String> FIRST_DIALECTS =
      Set.of("builtin", "arith", "func", "cf", "scf", "memref", "irdl");
  private static final Path SPELLINGS = Path.of("src/test/resources/stored");
  private static final Path DIALECTS = Path.of("../../more-dialects");

  private static final Context NOW = Context.discover().allowingUnregistered();
  private static final Context BEFORE =
      Context.of(
              NOW.dialects().stream()
                  .filter(dialect -> FIRST_DIALECTS.contains(dialect.name()))
                  .toArray(Dialect[]::new))
          .allowingUnregistered();
  private static final IrPrinter GENERIC = IrPrinter.standard().withGenericForm();

  @TestFactory
  Stream<DynamicNode> rareSpellingsOpen() {
    return FileTests.in(SPELLINGS).stream();
  }

  @Test
  void rareSpellingsOpenedBefore() throws IOException {
    assertThat(BEFORE.dialects()).hasSameSizeAs(FIRST_DIALECTS);
    assertThat(validCasesIn(SPELLINGS))
        .isNotEmpty()
        .allSatisfy(text -> assertThatOp(IrParser.of(BEFORE).parse(text)).isValid());
  }

  @Test
  void anUnknownPropertyIsAnErrorWhereAllMustBeRegistered() {
    assertThatThrownBy(
            () ->
                IrParser.of(Context.discover())
                    .parse("%0 = \"ub.poison\"() <{kind = 1}> : () -> i8"))
        .hasMessageContaining("has no property \"kind\"");
  }

  @Test
  void nothingIsKeptUnregisteredWhereAllMustBeRegistered() {
    IrParser strict = IrParser.of(Context.discover());
    for (String text : List.of("#ub.poison<why>", "!llvm<void old>", "!llvm.ptr<-1>")) {
      assertThatThrownBy(() -> strict.parseAttribute(text)).isInstanceOf(DiagnosticException.class);
    }
  }

  @Test
  void passesLeaveAloneWhatIsKeptUnregistered() throws IOException {
    PassManager passes =
        PassManager.parse(
            "builtin.module(inline,sccp,cse,int-range-optimizations,mem2reg,loop-invariant-code-motion,convert-linalg-to-loops,lower-affine,canonicalize)");
    int kept = 0;
    for (String text : validCasesIn(SPELLINGS)) {
      Operation module = IrParser.of(NOW).parse(text);
      List<String> before = keptIn(module);
      if (!before.isEmpty()) {
        passes.run(module);
        assertThatOp(module).isValid();
        assertThat(keptIn(module)).isEqualTo(before);
        kept += before.size();
      }
    }
    assertThat(kept).isPositive();
  }

  private static List<String> keptIn(Operation module) {
    List<String> names = new ArrayList<>();
    module.walk(
        op -> {
          if (!op.getDefinition().isRegistered() && NOW.findOp(op.getName()).isPresent()) {
            names.add(op.getName());
          }
        });
    return names;
  }

  @TestFactory
  Stream<DynamicNode> everyOpOpensWithItsPropertiesAmongItsAttributes() throws IOException {
    return CheckedFiles.namesIn(DIALECTS).stream()
        .filter(name -> !FIRST_DIALECTS.contains(name) && NOW.findDialect(name).isPresent())
        .map(
            name ->
                DynamicTest.dynamicTest(
                    name,
                    () ->
                        assertThat(
                                validCasesIn(
                                    DIALECTS.resolve(name).resolve("src/test/resources/ops")))
                            .isNotEmpty()
                            .allSatisfy(StoredTextTest::assertOpensAsStored)));
  }

  private static void assertOpensAsStored(String text) {
    Operation expected = IrParser.of(NOW).parse(text);
    Operation old;
    try {
      old = IrParser.of(BEFORE).parse(GENERIC.print(expected));
    } catch (DiagnosticException neverOpened) {
      return; // Such as a memref of a type that was not known to be an element.
    }
    assertReadsAs(expected, old);
    Walk.postOrder(old).forEach(StoredTextTest::turnPropertiesIntoAttributes);
    assertReadsAs(expected, old);
  }

  /** Texts are compared, since each reading makes its own distinct attributes. */
  private static void assertReadsAs(Operation expected, Operation old) {
    assertThat(GENERIC.print(IrParser.of(NOW).parse(IrPrinter.standard().print(old))))
        .isEqualTo(GENERIC.print(expected));
  }

  /** Gives an unregistered op the form that it had before MLIR had properties. */
  private static void turnPropertiesIntoAttributes(Operation op) {
    if (op.getDefinition().isRegistered()
        || !(op.getProperties() instanceof DictionaryAttr properties)) {
      return;
    }
    Map<StringAttr, Attribute> moved = new HashMap<>(properties.toMap());
    Map<StringAttr, Attribute> kept = new HashMap<>(moved);
    kept.keySet().removeIf(name -> !isNative(op, name));
    moved.keySet().removeAll(kept.keySet());
    OperationState state =
        OperationState.of(op.getDefinition())
            .operands(op.getOperands())
            .resultTypes(op.getResultTypes())
            .successors(op.getSuccessors())
            .regions(Stream.generate(Region::new).limit(op.getRegionCount()).toList())
            .attributes(op.getAttributes());
    Operation old = (kept.isEmpty() ? state : state.properties(kept)).create();
    old.addAttributes(DictionaryAttr.ofEntries(moved));
    for (int i = 0; i < op.getRegionCount(); i++) {
      old.getRegion(i).takeBlocks(op.getRegion(i));
    }
    old.insertBefore(op);
    op.replaceAllUsesWith(old.getResults());
    op.erase();
  }

  /**
   * Returns whether a property was never an attribute, or belongs to an op that is still unknown.
   */
  private static boolean isNative(Operation op, StringAttr property) {
    return NOW.findOp(op.getName())
        .map(known -> known.signature().member(property.value()).isNative())
        .orElse(true);
  }

  private static List<String> validCasesIn(Path folder) throws IOException {
    List<String> cases = new ArrayList<>();
    for (String name : CheckedFiles.namesIn(folder)) {
      if (!name.endsWith(".expected.mlir")) {
        cases.addAll(List.of(Files.readString(folder.resolve(name)).split("// -----")));
      }
    }
    cases.removeIf(text -> text.contains("expected-error"));
    return cases;
  }
}
