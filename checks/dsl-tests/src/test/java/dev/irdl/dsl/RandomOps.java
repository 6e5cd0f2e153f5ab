package dev.irdl.dsl;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.Location;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.diagnostic.DiagnosticException;
import dev.irdl.dialect.Context;
import dev.irdl.dsl.kit.Control;
import dev.irdl.dsl.kit.Kit;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Operation;
import dev.irdl.ir.OperationState;
import dev.irdl.ir.Region;
import dev.irdl.ir.Terminator;
import dev.irdl.ir.Value;
import dev.irdl.spi.attribute.AbsentAttr;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.InferencePlan;
import dev.irdl.spi.signature.Member;
import dev.irdl.text.IrParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes ops of any definition at random, from its signature alone. Not all of them are valid. */
final class RandomOps {
  static final List<Type> TYPES =
      List.of(
          Types.I1,
          Types.I32,
          Types.INDEX,
          Types.F32,
          Kit.vecType(2, Types.F32),
          Kit.vecType(3, Types.F32),
          Kit.tokenType(),
          FunctionType.of(List.of(Types.I32), List.of()));

  private static final List<Attribute> CONSTANTS = constants();

  private final Random random;
  private final Block entry = new Block(TYPES);

  RandomOps(Random random) {
    this.random = random;
  }

  private static List<Attribute> constants() {
    List<Attribute> all = new ArrayList<>(TYPES);
    IrParser parser = IrParser.of(Context.of(Kit.dialect()));
    for (String text :
        List.of(
            "unit",
            "#kit<grade a>",
            "#kit<grade index>",
            "[#kit<grade index>, #kit<grade a>]",
            "true",
            "false",
            "0",
            "1",
            "6",
            "-4",
            "2 : i32",
            "7 : i32",
            "-1 : i16",
            "9 : i16",
            "0 : i8",
            "2 : i8",
            "200 : i8",
            "0.5",
            "-3.0e+300",
            "1.5 : f32",
            "\"\"",
            "\"fast\"",
            "\"a \\\" b\"",
            "@f",
            "@\"g h\"",
            "[]",
            "[1, 2]",
            "[\"a\", \"b\"]",
            "[f32]",
            "{a = 1}",
            "array<i64>",
            "array<i64: 2, 2>",
            "array<i64: -1>",
            "#kit.access<none>",
            "#kit.access<read, run>",
            "#kit.access<any>",
            "#kit.poison<reason = \"x\"> : i32")) {
      all.add(parser.parseAttribute(text));
    }
    return all;
  }

  /**
   * Returns a scope in which an op of a definition is followed by a generic op or by a block, so
   * that a parser which reads too far is found out. It is empty if the op was not valid.
   */
  Optional<Operation> scopeWith(OpDefinition definition) {
    Region body = new Region(entry);
    Operation scope = Kit.scopeBuilder().body(body).build();
    OpDraft draft = new OpDraft(definition);
    int shared = random.nextInt(3);
    List<Member> asked = InferencePlan.forBuilder(definition.signature()).asked();
    try {
      for (Member member : definition.signature().members()) {
        set(
            draft,
            member,
            asked.contains(member),
            random.nextBoolean() ? shared : random.nextInt(3));
      }
      if (random.nextInt(3) == 0) {
        draft.addAttributes(DictionaryAttr.EMPTY.with("kit.extra", pick(CONSTANTS)));
      }
      Operation op = entry.append(draft.create());
      finish(op, body);
      scope.verify();
      return Optional.of(scope);
    } catch (IllegalArgumentException | DiagnosticException invalid) {
      return Optional.empty();
    }
  }

  private void set(OpDraft draft, Member member, boolean isAsked, int size) {
    int count = member.isSingle() ? 1 : member.arity() == Arity.OPTIONAL ? Math.min(size, 1) : size;
    switch (member.kind()) {
      case OPERAND ->
          draft.set(
              member,
              member.arity() == Arity.NESTED
                  ? some(count, () -> operands(member, random.nextInt(3)))
                  : operands(member, count));
      case RESULT -> {
        if (isAsked) {
          draft.set(member, some(count, () -> pick(TYPES)));
        } else if (!member.isSingle() && member.derivation() == null) {
          draft.set(member, count);
        }
      }
      case REGION -> {
        if (member.regionRule().minBlocks() == 0) {
          draft.set(
              member,
              some(
                  count,
                  () -> random.nextBoolean() ? new Region() : new Region(ended(new Block()))));
        }
      }
      case SUCCESSOR -> draft.set(member, some(count, Block::new));
      case PROPERTY, ATTRIBUTE, PARAMETER -> {
        if (!member.isSizes() && (size > 0 || !member.canBeOmitted())) {
          Attribute value = pick(CONSTANTS.stream().filter(member.constraint()::matches).toList());
          // Custom syntax does not tell a default that is stored from one that is not.
          draft.set(member, value.equals(member.defaultValue()) ? AbsentAttr.VALUE : value);
        }
      }
    }
  }

  private List<Value> operands(Member member, int count) {
    List<Value> fitting =
        entry.getArguments().stream()
            .filter(value -> member.constraint().matches(value.getType()))
            .toList();
    Value usual = pick(fitting);
    return some(count, () -> random.nextBoolean() ? usual : pick(fitting));
  }

  private void finish(Operation op, Region body) {
    for (Region region : op.getRegions()) {
      region.getBlocks().stream().filter(Block::isEmpty).forEach(RandomOps::ended);
    }
    if (op instanceof Control.Switch branch
        && branch.forwarded().size() != branch.targets().size()) {
      throw new IllegalArgumentException("each target needs a group of operands");
    }
    for (int i = 0; i < op.getSuccessorCount(); i++) {
      Block target = body.append(ended(op.getSuccessor(i)));
      op.getEdge(i)
          .getOperands()
          .orElse(List.of())
          .forEach(value -> target.addArgument(value.getType(), Location.unknown()));
    }
    if (op.hasTrait(Terminator.class)) {
      body.append(ended(new Block()));
    } else {
      entry.append(OperationState.of(OpDefinition.unregistered("other.next")).create());
      ended(entry);
    }
  }

  private static Block ended(Block block) {
    block.append(Kit.yieldBuilder(List.of()).build());
    return block;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static <T> List<T> some(int count, Supplier<T> element) {
    return Stream.generate(element).limit(count).toList();
  }
}
