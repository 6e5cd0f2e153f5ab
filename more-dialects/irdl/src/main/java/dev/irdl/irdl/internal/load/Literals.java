package dev.irdl.irdl.internal.load;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.constraint.Constraint;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.irdl.internal.language.Expression;
import dev.irdl.irdl.internal.language.Text;
import dev.irdl.irdl.internal.model.PlainKind;
import dev.irdl.text.IrParser;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the numbers of the {@code .irdl} language into attributes. */
final class Literals {
  private Literals() {}

  /**
   * Returns a number.
   *
   * @param place what is accepted where the number stands, which gives one without a type its type
   */
  static Attribute number(
      Linker linker, Expression.NumberLiteral number, @Nullable Constraint place) {
    Text digits = number.head();
    Text written = number.type();
    Optional<? extends Type> known =
        written == null
            ? typeFor(place)
            : Optional.ofNullable(PlainKind.standard().get(written.value()))
                .flatMap(PlainKind::integerType);
    String type =
        known
            .map(Type::toString)
            .or(() -> Optional.ofNullable(written).map(Text::value))
            .orElseThrow(
                () ->
                    digits.error(
                        "nothing says what type this number has; write it as '"
                            + digits.value()
                            + " : int32_t' or the like"));
    return parse(linker, digits.value() + " : " + type, digits);
  }

  private static Optional<? extends Type> typeFor(@Nullable Constraint place) {
    if (place == null) {
      return Optional.empty();
    }
    List<? extends Type> fitting =
        Stream.<Type>concat(
                Stream.<Type>of(Types.I1, Types.I8, Types.I16, Types.I32, Types.I64, Types.INDEX),
                PlainKind.standard().values().stream().flatMap(kind -> kind.integerType().stream()))
            .filter(type -> place.matches(IntegerAttr.of(0, type)))
            .toList();
    return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
  }

  /** Reads MLIR's text for a builtin attribute, and reports a fault where it was written. */
  static Attribute parse(Linker linker, String text, Text place) {
    try {
      return IrParser.of(linker.context).parseAttribute(text);
    } catch (DiagnosticException e) {
      throw place.error(e.diagnostics().get(0).message());
    }
  }
}
