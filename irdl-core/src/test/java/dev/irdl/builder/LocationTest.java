package dev.irdl.builder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.irdl.annotation.GeneratedCode;
import dev.irdl.attribute.FileLocation;
import dev.irdl.attribute.Location;
import dev.irdl.builder.Toy.Plain;
import dev.irdl.builder.Toy.Repeat;
import dev.irdl.ir.Block;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.ir.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class LocationTest {
  private static final Location OWN = FileLocation.of("a.toy", 3, 7);
  private static final Location OTHER = FileLocation.of("a.toy", 4, 1);

  private final IrBuilder b = IrBuilder.atEnd(new Block());

  private static Location nextLine() {
    return FileLocation.of(
        "LocationTest.java", new Throwable().getStackTrace()[1].getLineNumber() + 1, 0);
  }

  @GeneratedCode
  private static final class Facade {
    static Value mix(IrBuilder b) {
      return Toy.mix(b);
    }
  }

  @Test
  void anOpHasTheLineThatAskedForIt() {
    Location expected = nextLine();
    Operation op = Toy.mixed().insert(b);
    assertThat(op.getLocation()).isEqualTo(expected);
  }

  @Test
  void generatedCodeAndFactoriesArePassedOver() {
    Location expected = nextLine();
    List<Value> values = List.of(Facade.mix(b), Toy.mix(b), Toy.mixTwice(b));
    assertThat(values).extracting(Value::getLocation).containsOnly(expected);
  }

  @Test
  void theLambdasOfAFactoryArePassedOver() {
    Location expected = nextLine();
    Operation loop = Toy.mixInLoop(b);
    assertThat(Walk.preOrder(loop)).extracting(Operation::getLocation).containsOnly(expected);
  }

  @Test
  void otherMethodsOfAClassWithFactoriesAreNot() {
    assertThat(Toy.frontEnd(b).getLocation().filePosition().orElseThrow().file().value())
        .isEqualTo("Toy.java");
  }

  @Test
  void theJdkIsPassedOver() {
    Location expected = nextLine();
    Value value = Optional.of(b).map(Facade::mix).orElseThrow();
    assertThat(value.getLocation()).isEqualTo(expected);
  }

  @Test
  void scopesArePassedOverButNotTheirLambdas() {
    Value x = Toy.mix(b);
    List<Location> inner = new ArrayList<>();
    Consumer<Repeat> body =
        loop -> {
          inner.add(nextLine());
          loop.yield(loop.carry("sum", x));
        };
    Location expected = nextLine();
    Operation op = Repeat.of(b, body).op();
    Block block = op.getRegion(0).getEntry();
    assertThat(op.getLocation()).isEqualTo(expected);
    assertThat(block.getArgument(0).getLocation()).isEqualTo(inner.get(0));
    assertThat(block.getTerminator().getLocation()).isEqualTo(inner.get(0));
  }

  @Test
  void aFrontEndMayExtendTheBuilder() {
    class Lowering extends IrBuilder {
      void lower() {
        Location expected = nextLine();
        Plain unit = Plain.unit(this);
        assertThat(unit.op().getLocation()).isEqualTo(expected);
      }
    }
    new Lowering().lower();
  }

  @Test
  void aFrontEndGivesItsOwnLocations() {
    assertThat(Toy.mixed().withLocation(OWN).insert(b).getLocation()).isEqualTo(OWN);
    Value outer = b.at(OWN, () -> Toy.mix(b, b.at(OTHER, () -> Toy.mix(b))));
    assertThat(outer.getLocation()).isEqualTo(OWN);
    assertThat(outer.getDefiningOp().getOperand(0).getLocation()).isEqualTo(OTHER);
    b.setLocation(OTHER);
    assertThat(Toy.mix(b).getLocation()).isEqualTo(OTHER);
    b.clearLocation();
    Location expected = nextLine();
    Value captured = Toy.mix(b);
    assertThat(captured.getLocation()).isEqualTo(expected);
  }

  @Test
  void theLocationOfAScopeLastsUntilItEnds() {
    Repeat loop = new Repeat(b);
    try (loop) {
      loop.setLocation(OWN);
      Repeat.of(b, inner -> Toy.mix(b));
      assertThat(b.at(OTHER, b::location)).isEqualTo(OTHER);
    }
    assertThat(Walk.preOrder(loop.op()))
        .hasSize(5)
        .extracting(Operation::getLocation)
        .containsOnly(OWN);
    assertThat(Toy.mix(b).getLocation()).isNotEqualTo(OWN);
  }

  @Test
  void withCaptureOffOnlyMistakesHaveAJavaLine() {
    b.captureJavaLocations(false);
    Repeat loop = new Repeat(b);
    assertThat(Toy.mix(b).getLocation()).isEqualTo(Location.unknown());
    assertThatThrownBy(() -> loop.output())
        .hasMessageMatching(
            "LocationTest.java:\\d+:0: error: 'toy.repeat' has no outputs yet: it is still open");
  }
}
