package dev.irdl.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irdl.builtin.Builtin;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.dsl.kit.Kit;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.spi.format.OpFormat;
import dev.irdl.text.IrParser;
import dev.irdl.text.IrPrinter;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Building, printing, parsing and cloning agree, for seeded random ops and formats. */
final class AgreementTest {
  private static final Context KIT =
      Context.of(Builtin.dialect(), Kit.dialect()).allowingUnregistered();

  @TestFactory
  Stream<DynamicTest> everyOpOfTheKit() {
    return Kit.dialect().ops().stream()
        .map(
            definition ->
                DynamicTest.dynamicTest(
                    definition.name(),
                    () -> {
                      Random random = new Random(definition.name().hashCode());
                      int valid = 0;
                      for (int i = 0; i < 2000 && valid < 60; i++) {
                        Optional<Operation> scope = new RandomOps(random).scopeWith(definition);
                        if (scope.isPresent()) {
                          assertAgreement(scope.get(), KIT, definition.name());
                          valid++;
                        }
                      }
                      assertThat(valid).isEqualTo(60);
                    }));
  }

  @Test
  void everyFormatThatIsAcceptedReadsWhatItWrites() throws ReflectiveOperationException {
    Random random = new Random(Long.getLong("seed", 1));
    int formats = 0;
    int ops = 0;
    while (formats < Integer.getInteger("formats", 1500)) {
      OpDefinition definition = RandomFormats.next(random).orElse(null);
      if (definition != null) {
        formats++;
        Context context = KIT.with(Dialect.of("random", List.of(definition), List.of()));
        for (int i = 0; i < 6; i++) {
          Optional<Operation> scope = new RandomOps(random).scopeWith(definition);
          if (scope.isPresent()) {
            assertAgreement(
                scope.get(), context, definition.findTrait(OpFormat.class).orElseThrow().format());
            ops++;
          }
        }
      }
    }
    assertThat(ops).isGreaterThan(formats * 5);
  }

  private static void assertAgreement(Operation scope, Context context, String subject)
      throws ReflectiveOperationException {
    String custom = IrPrinter.standard().print(scope);
    String generic = IrPrinter.standard().withGenericForm().print(scope);
    IrParser parser = IrParser.of(context).withoutImplicitModule();
    List<Operation> copies = new ArrayList<>(List.of(scope.clone(), parser.parse(generic)));
    try {
      copies.add(parser.parse(custom));
    } catch (DiagnosticException e) {
      throw new AssertionError(subject + " cannot read\n" + custom, e);
    }
    for (Operation copy : copies) {
      assertThat(IrPrinter.standard().withGenericForm().print(copy))
          .as("%s wrote%n%s", subject, custom)
          .isEqualTo(generic);
      assertThat(copy.isEquivalentTo(scope)).isTrue();
      assertThat(first(copy)).hasSameClassAs(first(scope));
      assertThat(members(first(copy))).isEqualTo(members(first(scope)));
    }
  }

  private static Operation first(Operation scope) {
    return scope.getRegion(0).getEntry().getFirst();
  }

  /** Returns what each typed accessor gives, in a form that does not depend on identity. */
  private static Map<String, Object> members(Operation op) throws ReflectiveOperationException {
    Map<String, Object> members = new TreeMap<>();
    for (Method method : op.getClass().getSuperclass().getMethods()) {
      if (Modifier.isAbstract(method.getModifiers()) && method.getParameterCount() == 0) {
        members.put(method.getName(), shape(method.invoke(op)));
      }
    }
    return members;
  }

  private static Object shape(Object held) {
    if (held instanceof List<?> list) {
      return list.stream().map(AgreementTest::shape).toList();
    }
    if (held instanceof Optional<?> optional) {
      return optional.map(AgreementTest::shape);
    }
    if (held instanceof Region region) {
      return region.getIndex();
    }
    return held instanceof Value value
        ? value.getType()
        : held instanceof Block block ? block.getArgumentTypes() : held;
  }
}
