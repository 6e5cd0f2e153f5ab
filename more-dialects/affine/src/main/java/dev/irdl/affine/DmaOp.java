package dev.irdl.affine;

import dev.irdl.affine.internal.maps.Renumbering;
import dev.irdl.annotation.Canonicalize;
import dev.irdl.annotation.OpBase;
import dev.irdl.annotation.Operand;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Types;
import dev.irdl.builtin.AffineMapAttr;
import dev.irdl.ir.Operation;
import dev.irdl.ir.Value;
import dev.irdl.rewrite.Rewriter;
import dev.irdl.trait.HasEffects;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An op that starts a transfer between buffers, or waits for one. */
@OpBase
public abstract class DmaOp extends Operation implements AppliesMaps, HasEffects, PartialSyntax {
  /** Each buffer with the inputs of its map, and then the numbers. */
  @Operand
  public abstract List<Value> operands();

  /** Selects the tag within its buffer. */
  @Property(name = "tag_map", inDictionary = true)
  public abstract AffineMapAttr tagMap();

  /** Returns the elements that the operands name, the last of which is the tag. */
  public List<MappedMemRef> elements() {
    List<MappedMemRef> elements = new ArrayList<>();
    int start = 0;
    for (String name : mapNames()) {
      AffineMapAttr map = (AffineMapAttr) getAttribute(name).orElseThrow();
      elements.add(MappedMemRef.at(this, start, map));
      start += MappedMemRef.size(map);
    }
    return elements;
  }

  List<String> mapNames() {
    return List.of("tag_map");
  }

  /** Returns the operands after the elements: the count, and any stride and length of runs. */
  public List<Value> numbers() {
    return operands()
        .subList(
            elements().stream().mapToInt(element -> element.operands().size()).sum(),
            getOperandCount());
  }

  static List<Value> join(List<MappedMemRef> elements, List<Value> numbers) {
    return Stream.concat(
            elements.stream().flatMap(element -> element.operands().stream()), numbers.stream())
        .toList();
  }

  /** Returns the element that stands for the transfer. */
  public MappedMemRef tag() {
    return elements().get(mapNames().size() - 1);
  }

  /** Returns the number of elements that are copied. */
  public Value count() {
    return numbers().get(0);
  }

  @Override
  public List<AppliedMap> appliedMaps() {
    return elements().stream().map(MappedMemRef::indices).toList();
  }

  @Canonicalize
  boolean bypassCasts(Rewriter rewriter) {
    return IntStream.range(0, getOperandCount())
        .anyMatch(i -> Accesses.bypassCast(this, i, rewriter));
  }

  /** The syntax has no place for attributes, surplus operands, or the types of the numbers. */
  @Override
  public boolean fitsSyntax() {
    return mapNames().stream()
            .reduce(getAttributes(), DictionaryAttr::without, (all, rest) -> rest)
            .isEmpty()
        && join(elements(), numbers()).size() == getOperandCount()
        && numbers().stream().allMatch(number -> number.getType().equals(Types.INDEX))
        && appliedMaps().stream().allMatch(Renumbering::readsBack);
  }

  @Override
  public void respell() {
    if (fitsSyntax()) {
      List<MappedMemRef> read = elements().stream().map(MappedMemRef::asRead).toList();
      replaceOperands(join(read, numbers()));
      for (int i = 0; i < read.size(); i++) {
        setAttribute(mapNames().get(i), read.get(i).indices().attribute());
      }
    }
  }

  void printOperands(OpPrinter printer) {
    List<MappedMemRef> elements = elements();
    printer.print(' ');
    elements.forEach(element -> element.print(printer).print(", "));
    printer
        .values(numbers())
        .print(" : ")
        .typesOf(elements.stream().map(MappedMemRef::memref).toList());
  }
}
