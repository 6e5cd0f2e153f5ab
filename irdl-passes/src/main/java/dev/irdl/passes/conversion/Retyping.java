package dev.irdl.passes.conversion;

import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.FunctionType;
import dev.irdl.attribute.Type;
import dev.irdl.ir.OpDraft;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Region;
import dev.irdl.ir.Value;
import dev.irdl.spi.signature.Arity;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.trait.FunctionLike;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts the types of an op that stays what it is, as a function, a call or a loop does. */
final class Retyping {
  private Retyping() {}

  /** Declines if there is nothing to convert, or a member cannot hold what its value turns into. */
  static boolean apply(Operation op, ConversionRewriter rewriter) {
    TypeConverter types = rewriter.types();
    if (types.hasLegalTypes(op)) {
      return rewriter.decline("no rule converts any of its types");
    }
    if (!op.getDefinition().isRegistered()) {
      return rewriter.decline("it is not registered");
    }
    String misfit = findMisfit(op, types);
    if (misfit != null) {
      Splittable splittable = op.as(Splittable.class).orElse(null);
      return splittable != null
          ? Splitting.apply(op, splittable, rewriter)
          : rewriter.decline(misfit + ", and the op is not Splittable");
    }
    FunctionLike function = op.as(FunctionLike.class).orElse(null);
    if (function != null) {
      FunctionType old = function.functionType();
      FunctionType converted =
          FunctionType.of(types.convertAll(old.inputs()), types.convertAll(old.results()));
      if (!function.acceptsFunctionType(converted)) {
        return rewriter.decline("it cannot have the type " + converted);
      }
      rewriter.modify(
          op,
          () ->
              function.reshapeFunctionType(
                  converted, origins(old.inputs(), types), origins(old.results(), types)));
    }
    op.getRegions().forEach(rewriter::convertBlocks);
    if (!isInPlace(op, types)) {
      Operation copy = rewriter.insert(withoutBlocks(op, rewriter));
      for (int i = 0; i < op.getRegionCount(); i++) {
        copy.getRegion(i).takeBlocks(op.getRegion(i));
      }
      rewriter.replace(op, copy);
    }
    return true;
  }

  /** Returns whether an op can be retyped without being replaced. */
  static boolean isInPlace(Operation op, TypeConverter types) {
    return types.areLegal(op.getOperandTypes()) && types.areLegal(op.getResultTypes());
  }

  /** Describes a member that cannot hold what its value turns into, if there is one. */
  private static @Nullable String findMisfit(Operation op, TypeConverter types) {
    for (Member member : op.getDefinition().signature().members()) {
      boolean isOperand = member.kind() == MemberKind.OPERAND;
      if ((isOperand || member.kind() == MemberKind.RESULT)
          && (member.isSingle() || member.arity() == Arity.OPTIONAL)) {
        List<Value> values =
            isOperand ? op.getOperands(member.name()) : op.getResults(member.name());
        if (types.convertAll(Value.typesOf(values)).size() != values.size()) {
          return "its "
              + member
              + " holds one value, but "
              + types.describe(values.get(0).getType());
        }
      }
    }
    return null;
  }

  private static List<Integer> origins(List<Type> old, TypeConverter types) {
    List<Integer> origins = new ArrayList<>();
    for (int i = 0; i < old.size(); i++) {
      origins.addAll(Collections.nCopies(types.convert(old.get(i)).size(), i));
    }
    return origins;
  }

  private static Operation withoutBlocks(Operation op, ConversionRewriter rewriter) {
    OpDraft draft = new OpDraft(op.getDefinition()).setLocation(op.getLocation());
    DictionaryAttr constants = op.getAttributes().withAll((DictionaryAttr) op.getProperties());
    for (Member member : op.getDefinition().signature().members()) {
      String name = member.name();
      switch (member.kind()) {
        case OPERAND ->
            draft.set(
                member,
                member.arity() == Arity.NESTED
                    ? op.getOperandGroups(name).stream().map(rewriter::converted).toList()
                    : rewriter.converted(op.getOperands(name)));
        case RESULT ->
            draft.set(member, rewriter.types().convertAll(Value.typesOf(op.getResults(name))));
        case REGION ->
            draft.set(member, op.getRegions(name).stream().map(region -> new Region()).toList());
        case SUCCESSOR -> draft.set(member, op.getSuccessors(name));
        case PROPERTY, ATTRIBUTE, PARAMETER ->
            constants = member.isSizes() ? constants.without(name) : constants;
      }
    }
    return draft.addAttributes(constants).createAsGiven();
  }
}
