package dev.irdl.tests.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.constraint.Constraint;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.internal.text.RoundTrip;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.format.AttrFormat;
import dev.irdl.spi.format.CustomDirective;
import dev.irdl.spi.format.FormatException;
import dev.irdl.spi.format.OpFormat;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.storage.Storages;
import dev.irdl.spi.syntax.AttrSyntax;
import dev.irdl.text.IrParser;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Any text is refused as a format, with a caret, or gives a syntax that reads what it writes. The
 * members of its op are the ones below that it mentions.
 */
public final class FormatFuzzer implements Target {
  private static final List<Type> TYPES =
      List.of(Types.I32, Types.F32, FunctionType.of(List.of(), List.of()));
  private static final Map<String, Attribute> CONSTANTS =
      Map.of(
          "n",
          IntegerAttr.of(-1, Types.I64),
          "m",
          IntegerAttr.of(2, Types.I64),
          "u",
          UnitAttr.VALUE,
          "t",
          StringAttr.of("a"),
          "k",
          Types.I1,
          "l",
          ArrayAttr.of(List.of(StringAttr.of("b"))));

  public static void fuzzerTestOneInput(byte[] input) {
    String format = new String(input, UTF_8);
    Signature signature = signature(format, MemberKind.PROPERTY);
    if (isUsable(format, () -> OpFormat.check(format, signature))) {
      OpDefinition.Builder op =
          OpDefinition.builder("fuzz.op", signature).trait(new OpFormat(format));
      OpDefinition definition =
          (signature.members(MemberKind.SUCCESSOR).isEmpty() ? op : op.trait(new Terminator()))
              .build();
      IrParser parser =
          IrParser.of(
                  Context.of(Dialect.of("fuzz", List.of(definition), List.of()))
                      .allowingUnregistered())
              .withoutImplicitModule();
      Random random = new Random(0);
      for (int i = 0; i < 8; i++) {
        RoundTrip.verify(holderOf(definition, random), parser);
      }
    }
    Signature parameters = signature(format, MemberKind.PARAMETER);
    if (isUsable(format, () -> AttrFormat.check(format, parameters, false))) {
      verifyAttribute(format, parameters);
    }
  }

  /** Returns whether a format is accepted and needs no code of its own. */
  private static boolean isUsable(String format, Supplier<List<CustomDirective.Use>> check) {
    try {
      return check.get().isEmpty();
    } catch (FormatException e) {
      if (!e.render(format).endsWith("^")) {
        throw new AssertionError("an error has no caret", e);
      }
      return false;
    }
  }

  private static Signature signature(String format, MemberKind constant) {
    Map<String, Member.Builder> all = new TreeMap<>();
    BiFunction<MemberKind, String, Member.Builder> add =
        (kind, name) -> all.computeIfAbsent(name, unused -> Member.of(kind, name));
    add.apply(constant, "n").storage(Storages.ofLong(Types.I64));
    add.apply(constant, "m").storage(Storages.ofLong(Types.I64)).arity(Arity.OPTIONAL);
    add.apply(constant, "t").storage(Storages.string()).arity(Arity.OPTIONAL);
    add.apply(constant, "k").arity(Arity.OPTIONAL);
    add.apply(constant, "l").storage(Storages.array(Storages.string()));
    if (constant == MemberKind.PROPERTY) {
      add.apply(constant, "u").storage(Storages.unit()).arity(Arity.OPTIONAL);
      add.apply(MemberKind.OPERAND, "a").constraint(Constraint.eq(Types.I32));
      add.apply(MemberKind.OPERAND, "o").arity(Arity.OPTIONAL);
      add.apply(MemberKind.OPERAND, "v").arity(Arity.VARIADIC).constraint(Constraint.eq(Types.I32));
      add.apply(MemberKind.RESULT, "r").arity(Arity.SINGLE);
      add.apply(MemberKind.RESULT, "q").arity(Arity.VARIADIC);
      add.apply(MemberKind.REGION, "b").arity(Arity.SINGLE);
      add.apply(MemberKind.REGION, "c").arity(Arity.VARIADIC);
      add.apply(MemberKind.SUCCESSOR, "s").arity(Arity.VARIADIC);
    }
    Signature.Builder signature = Signature.builder();
    all.keySet().stream()
        .filter(name -> format.contains("$" + name))
        .map(all::get)
        .forEach(signature::add);
    return signature.build();
  }

  /**
   * Returns an op whose region starts with an op of a definition. What follows it tempts its parser
   * to read on.
   */
  private static Operation holderOf(OpDefinition definition, Random random) {
    Block entry = new Block(TYPES);
    Region body = new Region(entry);
    Block next = body.append(new Block());
    next.append(unregistered(List.of()));
    OpDraft draft = new OpDraft(definition);
    for (Member member : definition.signature().members()) {
      int count = member.isSingle() ? 1 : random.nextInt(member.arity() == Arity.OPTIONAL ? 2 : 3);
      Supplier<Object> element =
          () ->
              switch (member.kind()) {
                case OPERAND ->
                    entry.getArgument(member.name().equals("o") ? random.nextInt(TYPES.size()) : 0);
                case RESULT -> TYPES.get(random.nextInt(TYPES.size()));
                case REGION -> random.nextBoolean() ? new Region() : filledRegion();
                case SUCCESSOR -> next;
                case PROPERTY, ATTRIBUTE, PARAMETER -> CONSTANTS.get(member.name());
              };
      if (!member.isSizes()) {
        List<Object> held = Stream.generate(element).limit(count).toList();
        draft.set(member, member.kind().isConstant() ? held.stream().findFirst() : held);
      }
    }
    if (random.nextBoolean()) {
      draft.addAttributes(DictionaryAttr.EMPTY.with("extra", UnitAttr.VALUE));
    }
    if (!entry.append(draft.create()).hasTrait(Terminator.class)) {
      entry.append(unregistered(List.of()));
    }
    return unregistered(List.of(body));
  }

  private static Region filledRegion() {
    Block block = new Block();
    block.append(unregistered(List.of()));
    return new Region(block);
  }

  private static Operation unregistered(List<Region> regions) {
    return OperationState.of(OpDefinition.unregistered("other.op")).regions(regions).create();
  }

  private static void verifyAttribute(String format, Signature signature) {
    ParametricDefinition definition =
        new ParametricDefinition(
            "fuzz.attr", false, "", signature.members().stream().map(Member::name).toList()) {
          @Override
          protected Signature declare() {
            return signature;
          }

          @Override
          protected AttrSyntax declareSyntax() {
            return new AttrFormat(this, signature, format, false);
          }
        };
    IrParser parser = IrParser.of(Context.of(Dialect.of("fuzz", List.of(), List.of(definition))));
    Random random = new Random(0);
    for (int i = 0; i < 8; i++) {
      Attribute attribute =
          definition.get(
              signature.members().stream()
                  .map(
                      member ->
                          member.isSingle() || random.nextBoolean()
                              ? CONSTANTS.get(member.name())
                              : AbsentAttr.VALUE)
                  .toList());
      Attribute twice = ArrayAttr.of(List.of(attribute, attribute));
      if (!parser.parseAttribute(twice.toString()).equals(twice)) {
        throw new AssertionError(twice + " reads back as another attribute");
      }
    }
  }

  @Override
  public List<byte[]> seeds() {
    return Stream.of(
            "$a `,` $v attr-dict `:` functional-type(operands, $r)",
            "`(` $v `)` (`to` $o^ `:` type($o))? attr-dict-with-keyword $b (`else` $c^)?",
            "oilist(`a` $m | `b` $u | `c` $t) $n prop-dict attr-dict `->` type($q)",
            "($k^):(`no`)? `[` $s `]` `` `<` $l `>` ` ` attr-dict `\\n` qualified(type($r))",
            "custom<X>($a, ref($a), attr-dict) regions successors type(results)",
            "`<` $n (`,` $m^)? `[` $l `]` `>`",
            "`<` struct($n, $t, $k) `>`",
            "(`<` $m^ `:` $t `>`)?",
            "`<` params `>`")
        .map(format -> format.getBytes(UTF_8))
        .toList();
  }
}
