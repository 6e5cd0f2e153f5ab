package dev.irdl;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import dev.irdl.ir.Operation;
import dev.irdl.text.IrPrinter;
import dev.irdl.verify.Verifier;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CORE =
      new ClassFileImporter()
          .importUrl(Operation.class.getProtectionDomain().getCodeSource().getLocation());

  /**
   * The classes whose {@code toString} or {@code verify} reaches up to the printer or the verifier.
   */
  private static final Set<String> CONVENIENT =
      Set.of("Operation", "Block", "Region", "CoreAttribute", "PlainAttribute");

  /** A concept is one slice, with its API, its {@code spi} package and its internal ones. */
  private static final class Concepts implements SliceAssignment {
    @Override
    public SliceIdentifier getIdentifierOf(JavaClass type) {
      String name = type.getPackageName();
      return name.startsWith("dev.irdl.")
          ? SliceIdentifier.of(name.replaceFirst("dev.irdl.(spi.|internal.)?(\\w+).*", "$2"))
          : SliceIdentifier.ignore();
    }

    @Override
    public String getDescription() {
      return "concepts";
    }
  }

  @Test
  void readingAndWritingTextAreApart() {
    slices().matching("dev.irdl.internal.text.(*)").should().notDependOnEachOther().check(CORE);
  }

  @Test
  void packagesDependOneWay() {
    slices()
        .assignedFrom(new Concepts())
        .should()
        .beFreeOfCycles()
        .ignoreDependency(
            describe(
                "a convenience", (JavaClass from) -> CONVENIENT.contains(from.getSimpleName())),
            equivalentTo(IrPrinter.class).or(equivalentTo(Verifier.class)))
        .check(CORE);
  }

  @Test
  void needsOnlyTheJdk() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideOutsideOfPackages("dev.irdl..", "java..", "org.jspecify..", "")
        .check(CORE);
  }

  @Test
  void neverPrintsOrExits() {
    NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(CORE);
    noClasses().should().callMethod(System.class, "exit", int.class).check(CORE);
  }

  @Test
  void keepsNoThreadLocalState() {
    noFields().should().haveRawType(ThreadLocal.class).check(CORE);
  }
}
