import static java.util.stream.Collectors.joining;

import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.constraint.Bindings;
import dev.irdl.dialect.Context;
import dev.irdl.dialect.Dialect;
import dev.irdl.ir.OpDefinition;
import dev.irdl.spi.attribute.AttrDefinition;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.MemberValues;
import dev.irdl.text.IrParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Prints random ops in generic form, given a file of types and attributes, a seed, a count for each
 * op, and dialects. Half of the ops follow their constraints, and the rest have one member that is
 * drawn blindly, which shows whatever a constraint wrongly refuses.
 */
public final class GenerateOps implements MemberValues {
  private final List<Attribute> pool;
  private final Random random;
  private final OpDefinition op;
  private final Map<Member, List<Attribute>> chosen = new HashMap<>();
  private final List<Attribute> recent = new ArrayList<>();
  private final Bindings bindings = new Bindings();

  private GenerateOps(List<Attribute> pool, Random random, OpDefinition op) {
    this.pool = pool;
    this.random = random;
    this.op = op;
  }

  public static void main(String[] args) throws IOException {
    Context context = Context.discover().allowingUnregistered();
    IrParser parser = IrParser.of(context);
    List<Attribute> pool = new ArrayList<>();
    for (String line : Files.readAllLines(Path.of(args[0]))) {
      Stream.of(line.split("  +")).forEach(text -> pool.add(parser.parseAttribute(text)));
    }
    Random random = new Random(Long.parseLong(args[1]));
    List<Dialect> dialects =
        Stream.of(args).skip(3).map(name -> context.findDialect(name).orElseThrow()).toList();
    dialects.forEach(dialect -> dialect.typesAndAttributes().forEach(each -> addCases(each, pool)));
    for (OpDefinition op : dialects.stream().flatMap(dialect -> dialect.ops().stream()).toList()) {
      Set<String> cases = new LinkedHashSet<>();
      for (int i = 0; i < Integer.parseInt(args[2]); i++) {
        cases.add(new GenerateOps(pool, random, op).text(i % 2 == 1));
      }
      cases.forEach(text -> System.out.println(op.name() + " " + text));
    }
  }

  /** Adds the first cases of an attribute that holds an enum. */
  private static void addCases(AttrDefinition definition, List<Attribute> pool) {
    ParametricDefinition parametric = (ParametricDefinition) definition;
    List<Member> members = parametric.signature().members();
    for (Type type : members.size() == 1 ? List.of(Types.I32, Types.I64) : List.<Type>of()) {
      IntStream.range(0, 6)
          .mapToObj(number -> IntegerAttr.of(number, type))
          .filter(members.get(0).constraint()::matches)
          .filter(number -> members.get(0).storage().decode(number) instanceof Enum)
          .forEach(number -> pool.add(parametric.get(List.of(number))));
    }
  }

  private String text(boolean hasBlindMember) {
    List<Member> members =
        op.signature().members().stream()
            .filter(each -> each.kind().isTyped() || (each.kind().isConstant() && !each.isSizes()))
            .toList();
    members.forEach(member -> choose(member, false));
    members.stream().filter(member -> member.derivation() != null).forEach(this::derive);
    if (hasBlindMember && !members.isEmpty()) {
      choose(members.get(random.nextInt(members.size())), true);
    }
    List<String> operands = texts(MemberKind.OPERAND);
    List<String> results = texts(MemberKind.RESULT);
    List<String> names = IntStream.range(0, operands.size()).mapToObj(i -> "%v#" + i).toList();
    String regions =
        op.signature().members(MemberKind.REGION).stream()
            .map(region -> random.nextBoolean() ? "{}" : "{ \"test.end\"() : () -> () }")
            .collect(joining(", "));
    return "\"test.body\"() ({ "
        + (names.isEmpty() ? "" : "%v:" + names.size() + " = \"test.values\"() : () -> " + listed(operands))
        + (results.isEmpty() ? "" : " %r:" + results.size() + " =")
        + (" \"" + op.name() + "\"" + listed(names) + properties())
        + (regions.isEmpty() ? "" : " (" + regions + ")")
        + (" : " + listed(operands) + " -> " + listed(results) + " }) : () -> ()");
  }

  private void choose(Member member, boolean isBlind) {
    int most = member.arity() == Arity.VARIADIC || member.arity() == Arity.NESTED ? 2 : 1;
    // MLIR does not check the stored size of a single operand, and so accepts what it cannot use.
    boolean hasStoredSize = member.kind().isTyped() && member.layout().sizes() != null;
    boolean mayVary = member.canBeOmitted() || (isBlind && !hasStoredSize && random.nextInt(8) == 0);
    List<Attribute> values = new ArrayList<>();
    for (int count = mayVary ? random.nextInt(most + 1) : 1; count > 0; count--) {
      List<Attribute> candidates = new ArrayList<>(pool);
      Collections.shuffle(candidates, random);
      if (!isBlind && random.nextInt(4) > 0) {
        candidates.addAll(0, recent); // Most verifiers want types that have much in common.
      }
      candidates.stream()
          .filter(each -> each instanceof Type || member.kind().isConstant())
          .filter(each -> isBlind || bindings.tryMatch(member.constraint(), each))
          .findFirst()
          .ifPresent(values::add);
    }
    values.stream().filter(each -> member.kind().isTyped()).forEach(each -> recent.add(0, each));
    chosen.put(member, values);
  }

  private void derive(Member member) {
    try {
      chosen.put(member, List.copyOf(member.derivation().apply(op.signature(), this)));
    } catch (IllegalArgumentException | IndexOutOfBoundsException noAnswer) {
      // The member keeps what it was given, and the op is one of the invalid ones.
    }
  }

  private String properties() {
    List<String> entries = new ArrayList<>();
    for (Member member : op.signature().constants()) {
      if (!member.isSizes()) {
        chosen.get(member).forEach(value -> entries.add(member.name() + " = " + value));
      } else if (member.name().endsWith("SegmentSizes")) {
        MemberKind kind = member.name().startsWith("operand") ? MemberKind.OPERAND : MemberKind.RESULT;
        Stream<String> sizes = op.signature().members(kind).stream().map(each -> "" + count(each));
        entries.add(member.name() + sizes.collect(joining(", ", " = array<i32: ", ">")));
      }
    }
    return entries.isEmpty() ? "" : " <{" + String.join(", ", entries) + "}>";
  }

  private List<String> texts(MemberKind kind) {
    return op.signature().members(kind).stream()
        .flatMap(member -> chosen.get(member).stream())
        .map(Attribute::toString)
        .toList();
  }

  private static String listed(List<String> items) {
    return "(" + String.join(", ", items) + ")";
  }

  @Override
  public int count(Member member) {
    return chosen.get(member).size();
  }

  @Override
  public Type type(Member member, int index) {
    return (Type) chosen.get(member).get(index);
  }

  @Override
  public Attribute constant(Member member) {
    return chosen.get(member).stream().findFirst().orElse(member.defaultValue());
  }
}
