package dev.irdl.llvm.internal;

import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.OperandRef;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.ir.Value;
import dev.irdl.llvm.Llvm;
import dev.irdl.llvm.attribute.CallingConvention;
import dev.irdl.llvm.attribute.CallingConventionStorage;
import dev.irdl.llvm.attribute.TailCall;
import dev.irdl.llvm.attribute.TailCallStorage;
import dev.irdl.syntax.Slot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The directives of calls. Those that may write nothing write their own space. */
public final class CallSyntax {
  private CallSyntax() {}

  @Parse("Convention")
  public static void parseConvention(OpParser parser, Slot<CallingConvention> convention) {
    convention.set(Keywords.parseOr(CallingConvention.C, parser, CallingConventionStorage.CASES));
  }

  @Print("Convention")
  public static void printConvention(OpPrinter printer, CallingConvention convention) {
    Keywords.printUnless(CallingConvention.C, printer, CallingConventionStorage.CASES, convention);
  }

  @Parse("TailCall")
  public static void parseTailCall(OpParser parser, Slot<TailCall> kind) {
    kind.set(Keywords.parseOr(TailCall.NONE, parser, TailCallStorage.CASES));
  }

  @Print("TailCall")
  public static void printTailCall(OpPrinter printer, TailCall kind) {
    Keywords.printUnless(TailCall.NONE, printer, TailCallStorage.CASES, kind);
  }

  @Parse("Arguments")
  public static void parseArguments(
      OpParser parser, Optional<String> callee, Slot<List<OperandRef>> operands) {
    List<OperandRef> all = new ArrayList<>();
    if (callee.isEmpty()) {
      all.add(parser.operand());
    }
    all.addAll(parser.operands("(", ")"));
    operands.set(all);
  }

  @Print("Arguments")
  public static void printArguments(
      OpPrinter printer, Optional<String> callee, List<Value> operands) {
    if (callee.isEmpty()) {
      printer.print(' ').print(operands.get(0));
    }
    printer
        .print('(')
        .values(operands.subList(callee.isEmpty() ? 1 : 0, operands.size()))
        .print(')');
  }

  @Parse("Bundles")
  public static void parseBundles(
      OpParser parser,
      Slot<List<List<OperandRef>>> operands,
      Slot<List<List<Type>>> types,
      Slot<List<String>> tags) {
    List<List<OperandRef>> allOperands = new ArrayList<>();
    List<List<Type>> allTypes = new ArrayList<>();
    List<String> allTags =
        !parser.at("[")
            ? List.of()
            : parser.list(
                "[",
                "]",
                () -> {
                  String tag = parser.string().value();
                  parser.expect("(");
                  List<OperandRef> bundle = parser.operands();
                  allOperands.add(bundle);
                  allTypes.add(
                      !bundle.isEmpty() && parser.accept(":") ? parser.types() : List.of());
                  parser.expect(")");
                  return tag;
                });
    operands.set(allOperands);
    types.set(allTypes);
    if (!allTags.isEmpty()) {
      tags.set(allTags);
    }
  }

  @Print("Bundles")
  public static void printBundles(
      OpPrinter printer,
      List<List<Value>> operands,
      List<List<Type>> types,
      Optional<List<String>> tags) {
    for (int i = 0; i < operands.size(); i++) {
      printer.print(i == 0 ? " [" : ", ").string(StringAttr.of(tags.orElseThrow().get(i)));
      printer
          .print('(')
          .values(operands.get(i))
          .print(types.get(i).isEmpty() ? "" : " : ")
          .list(types.get(i))
          .print(')');
    }
    printer.print(operands.isEmpty() ? "" : "]");
  }

  @Parse("CallType")
  public static void parseCallType(
      OpParser parser,
      Optional<String> callee,
      Slot<List<Type>> operands,
      Slot<Type> result,
      Slot<List<DictionaryAttr>> argumentAttributes,
      Slot<List<DictionaryAttr>> resultAttributes) {
    List<Type> all = new ArrayList<>();
    if (callee.isEmpty()) {
      all.add(parser.type());
      parser.expect(",");
    }
    parseSignature(parser, all::addAll, result, argumentAttributes, resultAttributes);
    operands.set(all);
  }

  @Print("CallType")
  public static void printCallType(
      OpPrinter printer,
      Optional<String> callee,
      List<Type> operands,
      Optional<Type> result,
      Optional<List<DictionaryAttr>> argumentAttributes,
      Optional<List<DictionaryAttr>> resultAttributes) {
    if (callee.isEmpty()) {
      printer.print(operands.get(0)).print(", ");
    }
    printSignature(
        printer,
        operands.subList(callee.isEmpty() ? 1 : 0, operands.size()),
        result,
        argumentAttributes,
        resultAttributes);
  }

  @Parse("Signature")
  public static void parseSignature(
      OpParser parser,
      Slot<List<Type>> arguments,
      Slot<Type> result,
      Slot<List<DictionaryAttr>> argumentAttributes,
      Slot<List<DictionaryAttr>> resultAttributes) {
    arguments.set(parseTypes(parser, argumentAttributes));
    parser.expect("->");
    int start = parser.position();
    List<Type> results =
        parser.at("(") ? parseTypes(parser, resultAttributes) : List.of(parser.type());
    if (results.size() > 1 || results.contains(Llvm.voidType())) {
      throw parser.error(start, "a call has one result that is not void, or else '()'");
    }
    results.forEach(result::set);
  }

  private static List<Type> parseTypes(OpParser parser, Slot<List<DictionaryAttr>> attributes) {
    List<DictionaryAttr> dictionaries = new ArrayList<>();
    List<Type> types =
        parser.list(
            "(",
            ")",
            () -> {
              Type type = parser.type();
              dictionaries.add(parser.optionalAttributes());
              return type;
            });
    if (Collections.frequency(dictionaries, DictionaryAttr.EMPTY) < dictionaries.size()) {
      attributes.set(dictionaries);
    }
    return types;
  }

  @Print("Signature")
  public static void printSignature(
      OpPrinter printer,
      List<Type> arguments,
      Optional<Type> result,
      Optional<List<DictionaryAttr>> argumentAttributes,
      Optional<List<DictionaryAttr>> resultAttributes) {
    printTypes(printer, arguments, argumentAttributes);
    printer.print(" -> ");
    if (result.isEmpty()) {
      printer.print("()");
    } else if (resultAttributes.isEmpty() || resultAttributes.get().get(0).isEmpty()) {
      printer.print(result.get());
    } else {
      printTypes(printer, List.of(result.get()), resultAttributes);
    }
  }

  private static void printTypes(
      OpPrinter printer, List<Type> types, Optional<List<DictionaryAttr>> attributes) {
    printer.print('(');
    for (int i = 0; i < types.size(); i++) {
      printer
          .print(i == 0 ? "" : ", ")
          .print(types.get(i))
          .optionalAttributes(
              attributes.isPresent() ? attributes.get().get(i) : DictionaryAttr.EMPTY);
    }
    printer.print(')');
  }
}
