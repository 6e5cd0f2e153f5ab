package dev.irdl.dsl.kit;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Data;
import dev.irdl.annotation.Parameter;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Var;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.TypedAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.check.I8;
import dev.irdl.check.OfType;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Types and attributes, with each kind of parameter and of syntax. */
public final class Attrs {
  private Attrs() {}

  /** Has no parameters. */
  @AttrDef(name = "token")
  public abstract static class TokenType implements Type {}

  /** Has a keyword and the standard syntax. */
  @AttrDef(name = "painted", keyword = "painted")
  public abstract static class PaintedType implements Type {
    public abstract Colour colour();

    @Parameter(storage = I8.class, defaultValue = "1")
    public abstract long coats();
  }

  /** Names its parameters, since an optional one is not last. */
  @AttrDef(name = "options")
  public abstract static class OptionsAttr implements Attribute {
    public abstract Optional<String> title();

    @Parameter(defaultValue = "true")
    public abstract boolean fast();

    public abstract Set<Access> access();

    @Parameter(name = "default", defaultValue = "[]")
    public abstract List<Integer> fallback();

    public abstract Optional<VecType> vector();
  }

  /** Writes a list bare, before another parameter. */
  @AttrDef(name = "shape", format = "`<` $sizes `,` $side (`:` $low^ `to` $high)? `>`")
  public abstract static class ShapeAttr implements Attribute {
    public abstract List<Long> sizes();

    public abstract Side side();

    public abstract Optional<Long> low();

    public abstract Optional<Long> high();
  }

  /** Ties its parameters with a variable, and checks them with a hook. */
  @AttrDef(name = "span", format = "`<` params `>`")
  public abstract static class SpanAttr implements Attribute {
    @Var
    @interface T {}

    @OfType(T.class)
    public abstract IntegerAttr from();

    @OfType(T.class)
    public abstract IntegerAttr to();

    @Override
    public void verify(Verification check) {
      check.require(from().longValue() <= to().longValue(), "must not run backwards");
    }
  }

  /** Is followed by its type. */
  @AttrDef(name = "poison")
  public abstract static class PoisonAttr implements TypedAttr {
    public abstract String reason();

    @Override
    public abstract Type type();
  }

  /** Wraps a Java value, with syntax of its own. */
  @AttrDef(name = "decimal")
  public abstract static class DecimalAttr implements Attribute {
    @Data
    public abstract BigDecimal value();

    @Parse
    static DecimalAttr parse(AttrParser parser) {
      parser.expect("<");
      BigDecimal value = new BigDecimal(parser.string().value());
      parser.expect(">");
      return Kit.decimalAttr(value);
    }

    @Print
    void print(AttrPrinter printer) {
      printer.print('<').string(StringAttr.of(value().toString())).print('>');
    }
  }

  /** Shares a custom directive with ops. */
  @AttrDef(name = "ratio", format = "`<` custom<Percent>($value) `>`")
  public abstract static class RatioAttr implements Attribute {
    public abstract long value();
  }
}
