package dev.irdl.dsl.kit;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Type;
import dev.irdl.check.Each;
import dev.irdl.check.I16;
import dev.irdl.check.Index;
import dev.irdl.check.Range;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.storage.FlatSymbolRef;
import dev.irdl.syntax.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Ops with each kind of property. */
public final class Constants {
  private Constants() {}

  /** Writes each kind in a clause. */
  @OpDef(
      name = "clauses",
      format =
          """
      oilist(`quiet` $quiet | `exact` $exact | `count` $count | `scale` $scale | `label` $label
           | `colour` $colour | `access` `` $access | `sizes` $sizes | `names` $names | `to` $callee
           | `vector` $vector | `whole` qualified($whole) | `on` $device `:` type($device))
      attr-dict""")
  public abstract static class Clauses extends Operation {
    static final List<Long> SQUARE = List.of(2L, 2L);

    @Operand
    public abstract Optional<Value> device();

    @Property
    public abstract boolean quiet();

    @Property(defaultValue = "true")
    public abstract boolean exact();

    @Property(storage = I16.class, defaultValue = "-1", storeDefault = false)
    public abstract int count();

    @Property(defaultValue = "0.5")
    public abstract double scale();

    @Property
    public abstract Optional<String> label();

    @Property(defaultValue = "red")
    public abstract Colour colour();

    @Property
    public abstract Set<Access> access();

    @Property(defaultValue = "SQUARE")
    public abstract List<Long> sizes();

    @Property
    public abstract Optional<List<String>> names();

    @Property(storage = FlatSymbolRef.class)
    public abstract Optional<String> callee();

    @Property
    public abstract Optional<VecType> vector();

    @Property
    public abstract Optional<VecType> whole();

    public abstract void setQuiet(boolean value);

    public abstract void setLabel(Optional<String> value);

    public abstract void setAccess(Set<Access> value);
  }

  /** Leaves its constants to the two dictionaries. */
  @OpDef(name = "dictionaries", format = "prop-dict attr-dict-with-keyword")
  public abstract static class Dictionaries extends Operation {
    @Property
    public abstract Side side();

    @Property(storage = ArrayAttr.class)
    public abstract Optional<List<Long>> steps();

    @Property(inDictionary = true)
    @Range(min = 1)
    public abstract long align();

    @Property(inDictionary = true, defaultValue = "fast")
    public abstract String mode();

    @Property(inDictionary = true)
    @Each(Real.class)
    public abstract Optional<ArrayAttr> types();
  }

  /** Has groups with else parts, and with members besides their anchors. */
  @OpDef(
      name = "groups",
      format =
          """
      (`volatile` $isVolatile^):(`plain`)? (`from` $start^ `to` $end $strict)?
      (`at` $index^):(`near` $hint)? attr-dict""")
  public abstract static class Groups extends Operation {
    @Operand
    @Index
    public abstract Optional<Value> index();

    @Property
    public abstract boolean isVolatile();

    @Property
    public abstract Optional<Long> start();

    @Property
    public abstract Optional<Long> end();

    @Property
    public abstract boolean strict();

    @Property
    public abstract Optional<Float> hint();
  }

  /** Ends with a string that looks like the name of a generic op. */
  @OpDef(name = "note", format = "attr-dict $text")
  public abstract static class Note extends Operation {
    @Property
    public abstract Optional<String> text();
  }

  /** Spells out its white space. */
  @OpDef(
      name = "spaced",
      format = "`` `(` $a `` `:` `` $b `)` ` ` `[` `]` `\\n` `->` `<` $c `>` attr-dict")
  public abstract static class Spaced extends Operation {
    @Property
    public abstract long a();

    @Property
    public abstract long b();

    @Property
    public abstract Side c();
  }

  /** Has custom directives, one of which looks back. */
  @OpDef(
      name = "custom",
      format =
          """
      custom<Percent>($load) custom<Annotated>($inputs, type($inputs))
      custom<Last>(ref($load), ref(type($inputs)), $extra, attr-dict)""")
  public abstract static class Custom extends Operation {
    @Operand
    public abstract List<Value> inputs();

    @Property
    public abstract long load();

    @Property
    public abstract Optional<Long> extra();

    @Parse("Annotated")
    static void parseAnnotated(
        OpParser parser, Slot<List<OperandRef>> inputs, Slot<List<Type>> types) {
      List<Type> read = new ArrayList<>();
      inputs.set(
          parser.list(
              "(",
              ")",
              () -> {
                OperandRef operand = parser.operand();
                parser.expect(":");
                read.add(parser.type());
                return operand;
              }));
      types.set(read);
    }

    @Print("Annotated")
    static void printAnnotated(OpPrinter printer, List<Value> inputs, List<Type> types) {
      printer
          .print('(')
          .list(inputs, input -> printer.print(input).print(": ").print(input.getType()))
          .print(')');
    }

    /** The extra is written relative to the load and the number of inputs. */
    @Parse("Last")
    static void parseLast(
        OpParser parser,
        long load,
        List<Type> types,
        Slot<Long> extra,
        Slot<DictionaryAttr> attributes) {
      if (parser.accept("plus")) {
        extra.set(parser.integer() + load + types.size());
      } else {
        parser.expect("only");
      }
      attributes.set(parser.optionalAttributes());
    }

    @Print("Last")
    static void printLast(
        OpPrinter printer,
        long load,
        List<Type> types,
        Optional<Long> extra,
        DictionaryAttr attributes) {
      printer
          .print(extra.map(value -> "plus " + (value - load - types.size())).orElse("only"))
          .optionalAttributes(attributes);
    }
  }

  /** Has a parser and a printer written by hand. */
  @OpDef(name = "manual")
  public abstract static class Manual extends Operation {
    @Property
    public abstract long times();

    @Parse
    static Manual parse(OpParser parser) {
      return Kit.manualBuilder(parser.integer())
          .withAttributes(parser.optionalAttributes())
          .build();
    }

    @Print
    void print(OpPrinter printer) {
      printer.print(' ').print(times()).attributesOf(this, "times");
    }
  }
}
