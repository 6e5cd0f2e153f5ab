package example.hooked;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Infer;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.annotation.Result;
import dev.irdl.assembly.NamesResults;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.Verification;
import dev.irdl.check.I32;
import dev.irdl.constraint.Constraint;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.Slot;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

final class Definitions {
  /** Numbers what the hooks read and write, so that a skipped call shows. */
  static final AtomicLong TICKETS = new AtomicLong();

  private Definitions() {}

  /** Merges equal operands, as {@code affine.load} does. */
  @OpDef(name = "merge")
  abstract static class MergeOp extends Operation {
    @Operand
    @I32
    abstract List<Value> inputs();

    @Parse
    static MergeOp parse(OpParser in) {
      List<Value> written = in.resolve(in.operands("[", "]"), Types.I32);
      return Hooked.mergeBuilder(written.stream().distinct().toList()).build();
    }

    @Print
    void print(OpPrinter out) {
      out.print(" [").values(inputs()).print(']');
    }
  }

  /** Has a directive that is given no operand, and still looks one up. */
  @OpDef(name = "peek", format = "$input custom<Origin>(ref($input), $isArgument) attr-dict")
  abstract static class PeekOp extends Operation {
    @Operand
    @I32
    abstract Value input();

    @Property
    abstract boolean isArgument();

    @Parse("Origin")
    static void parseOrigin(OpParser in, OperandRef input, Slot<Boolean> isArgument) {
      in.keyword();
      isArgument.set(in.resolve(input, Types.I32).getDefiningOp() == null);
    }

    @Print("Origin")
    static void printOrigin(OpPrinter out, Value input, boolean isArgument) {
      out.print(input.hasOneUse() ? "once" : "often");
    }
  }

  @OpDef(name = "sink", format = "$input attr-dict")
  abstract static class SinkOp extends Operation implements PartialSyntax {
    @Operand
    @I32
    abstract Value input();

    @Override
    public boolean fitsSyntax() {
      return input().getDefiningOp() == null;
    }
  }

  @OpDef(name = "named", format = "attr-dict")
  abstract static class NamedOp extends Operation implements NamesResults {
    @Result
    @I32
    abstract Value result();

    @Override
    public String resultName(int index) {
      return result().hasUses() ? "live" : "dead";
    }
  }

  @OpDef(name = "stored", format = "$ticket attr-dict")
  abstract static class StoredOp extends Operation {
    @Property(storage = TicketStorage.class)
    abstract long ticket();
  }

  public static final class TicketStorage implements Storage<Long> {
    @Override
    public Constraint constraint() {
      return Constraint.base(IntegerAttr.class);
    }

    @Override
    public Attribute encode(Long value) {
      return IntegerAttr.of(value, Types.I64);
    }

    @Override
    public Long decode(Attribute attribute) {
      return ((IntegerAttr) attribute).longValue();
    }

    @Override
    public Attribute parse(AttrParser in) {
      in.integer();
      return encode(TICKETS.incrementAndGet() / 3);
    }

    @Override
    public void print(Attribute attribute, AttrPrinter out) {
      out.print(TICKETS.incrementAndGet());
    }
  }

  @AttrDef(name = "ticket")
  abstract static class TicketType implements Type {
    abstract long number();

    @Parse
    static TicketType parse(AttrParser in) {
      in.list("<", ">", in::integer);
      return Hooked.ticketType(TICKETS.incrementAndGet() / 3);
    }

    @Print
    void print(AttrPrinter out) {
      out.print('<').print(number()).print(", ").print(TICKETS.incrementAndGet()).print('>');
    }
  }

  /** Has a bug in the hook that its property names. */
  @OpDef(name = "buggy", format = "custom<Hook>($hook) attr-dict")
  abstract static class BuggyOp extends Operation {
    @Property
    abstract String hook();

    @Result
    abstract Value result();

    @Parse("Hook")
    static void parseHook(OpParser in, Slot<String> hook) {
      String word = in.keyword();
      if (word.equals("refuse")) {
        throw new InvalidIrException("takes no such hook");
      }
      hook.set(word.equals("parse") ? String.valueOf(Integer.parseInt(word)) : word);
    }

    @Print("Hook")
    static void printHook(OpPrinter out, String hook) {
      out.print(hook);
    }

    @Infer("result")
    static Type resultType(String hook) {
      if (hook.equals("infer")) {
        throw new IllegalArgumentException("there is no answer");
      }
      return Types.I32;
    }

    @Override
    protected void verify(Verification check) {
      check.require(!hook().equals("verify") || Integer.parseInt(hook()) > 0, "is negative");
      check.require(!hook().equals("misuse") || getOperands("typo").isEmpty(), "has operands");
      check.require(!hook().equals("invalid"), "is not valid");
    }
  }

  @AttrDef(name = "buggy")
  abstract static class BuggyType implements Type {
    abstract String digits();

    @Override
    public void verify(Verification check) {
      check.require(Integer.parseInt(digits()) > 0, "must be positive");
    }
  }
}
