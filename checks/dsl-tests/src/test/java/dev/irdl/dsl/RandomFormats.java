package dev.irdl.dsl;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.dsl.kit.AccessStorage;
import dev.irdl.dsl.kit.GradeStorage;
import dev.irdl.dsl.kit.Side;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Terminator;
import dev.irdl.spi.format.FormatException;
import dev.irdl.spi.format.OpFormat;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.storage.EnumStorage;
import dev.irdl.spi.storage.Storages;
import dev.irdl.storage.FlatSymbolRef;
import dev.irdl.storage.Storage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Makes op definitions with random members and formats. Many of the formats are refused. */
final class RandomFormats {
  private static final List<String> LITERALS =
      List.of(
          "`,`", "`:`", "`(`", "`)`", "`[`", "`]`", "`{`", "`<`", "`->`", "`-`", "`a`", "`b`",
          "`c`", "`d`", "`e`");
  private static final List<Storage<?>> STORAGES =
      List.of(
          Storages.ofLong(Types.I64),
          Storages.ofInt(Types.I32),
          Storages.ofDouble(Types.F64),
          Storages.bool(),
          Storages.string(),
          new FlatSymbolRef(),
          EnumStorage.of(Side.class),
          AccessStorage.ATTRIBUTE,
          GradeStorage.ATTRIBUTE,
          Storages.array(GradeStorage.ATTRIBUTE),
          Storages.denseArray(Storages.ofLong(Types.I64)),
          Storages.array(Storages.string()),
          Storages.attribute(Attribute.class),
          Storages.attribute(Type.class),
          Storages.attribute(IntegerAttr.class),
          Storages.attribute(DictionaryAttr.class),
          Storages.attribute(ArrayAttr.class),
          Storages.attribute(SymbolRefAttr.class));

  private final Random random;
  private final Signature.Builder members = Signature.builder();
  private final List<String> parts = new ArrayList<>();
  private final List<String> clauses = new ArrayList<>();
  private final Set<MemberKind> varying = new HashSet<>();
  private boolean branches;

  private RandomFormats(Random random) {
    this.random = random;
  }

  /** Returns a definition, or nothing if its format was refused. */
  static Optional<OpDefinition> next(Random random) {
    return new RandomFormats(random).define();
  }

  private Optional<OpDefinition> define() {
    for (int i = random.nextInt(4); i >= 0; i--) {
      addMember("m" + i);
    }
    parts.add(pick(List.of("attr-dict", "attr-dict-with-keyword", "prop-dict attr-dict")));
    if (!clauses.isEmpty()) {
      parts.add("oilist(" + String.join(" | ", clauses) + ")");
    }
    for (int i = random.nextInt(4); i > 0; i--) {
      parts.add(pick(LITERALS));
    }
    Collections.shuffle(parts, random);
    String format = String.join(" ", parts);
    Signature signature = members.build();
    try {
      OpFormat.check(format, signature);
    } catch (FormatException refused) {
      return Optional.empty();
    }
    OpDefinition.Builder op =
        OpDefinition.builder("random.op", signature).trait(new OpFormat(format));
    return Optional.of((branches ? op.trait(new Terminator()) : op).build());
  }

  private void addMember(String name) {
    MemberKind kind =
        pick(
            List.of(
                MemberKind.OPERAND,
                MemberKind.OPERAND,
                MemberKind.RESULT,
                MemberKind.PROPERTY,
                MemberKind.PROPERTY,
                MemberKind.ATTRIBUTE,
                MemberKind.REGION,
                MemberKind.SUCCESSOR));
    Arity arity =
        pick(
            List.of(Arity.values())
                .subList(0, kind.isConstant() ? 2 : kind == MemberKind.OPERAND ? 4 : 3));
    if (!kind.isTyped() && !kind.isConstant() && !varying.add(kind)) {
      arity = Arity.SINGLE;
    }
    branches |= kind == MemberKind.SUCCESSOR;
    Member.Builder member = Member.of(kind, name).arity(arity);
    members.add(
        kind.isConstant()
            ? member.storage(
                arity == Arity.OPTIONAL && random.nextInt(5) == 0
                    ? Storages.unit()
                    : pick(STORAGES))
            : member);
    String value = kind == MemberKind.RESULT ? "type($" + name + ")" : "$" + name;
    String type = kind == MemberKind.OPERAND ? " " + pick(LITERALS) + " type($" + name + ")" : "";
    switch (random.nextInt(arity == Arity.SINGLE ? 2 : 8)) {
      case 0 -> parts.add(kind.isConstant() && random.nextBoolean() ? "" : value + type);
      case 1 -> parts.addAll(List.of(value, type));
      case 2 -> parts.add("(" + value + "^" + type + ")?");
      case 3 -> parts.add("(" + pick(LITERALS) + " " + value + "^" + type + ")?");
      case 4 ->
          parts.add(
              "(" + pick(LITERALS) + " " + value + "^" + type + "):(" + pick(LITERALS) + ")?");
      case 5 -> parts.add("(" + pick(LITERALS) + "):(" + value + "^" + type + ")?");
      case 6 ->
          parts.add(
              "(" + pick(LITERALS) + "):(" + pick(LITERALS) + " " + value + "^" + type + ")?");
      default -> clauses.add(pick(LITERALS) + " " + value + type);
    }
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
