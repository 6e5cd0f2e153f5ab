package dev.irdl.linalg;

import dev.irdl.annotation.Factory;
import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.annotation.Property;
import dev.irdl.assembly.NamesArguments;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.InvalidIrException;
import dev.irdl.attribute.StringAttr;
import dev.irdl.builtin.affine.AffineMap;
import dev.irdl.ir.Block;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.linalg.internal.MapsStorage;
import dev.irdl.linalg.internal.StructuredParser;
import dev.irdl.linalg.internal.formula.IndexNotation;
import java.util.List;
import java.util.Optional;

/** A structured op that states its own maps, loops and body. */
@OpDef(name = "generic")
public abstract class GenericOp extends InsOutsOp implements NamesArguments, PartialSyntax {
  private static final String ITERATORS = "iterator_types";
  private static final String[] LEADING = {"doc", MAPS, ITERATORS, "library_call"};

  /** For each operand, the map from the loops' indices to its subscripts. */
  @Override
  @Property(name = MAPS, storage = MapsStorage.class)
  public abstract List<AffineMap> indexingMaps();

  /** What each loop does. */
  @Override
  @Property(name = ITERATORS)
  public abstract List<IteratorType> iteratorTypes();

  /** A description for readers. */
  @Property
  public abstract Optional<String> doc();

  /** The name of an external function that does the same. */
  @Property(name = "library_call")
  public abstract Optional<String> libraryCall();

  /**
   * Returns indexing maps from the subscripts of each operand, as in {@code "[m, k], [k, n] -> [m,
   * n]"}. A subscript is an affine expression, and a scalar has none: {@code []}. The loops are in
   * the order in which the outputs name them, and then the inputs.
   *
   * @throws InvalidIrException if the text is not of that form
   */
  @Factory
  static List<AffineMap> maps(String subscripts) {
    return IndexNotation.mapsOf(subscripts);
  }

  @Override
  public String argumentName(Block block, int index) {
    return index < inputs().size() ? "in" : "out";
  }

  /** With no operands, the body would be read as attributes. */
  @Override
  public boolean fitsSyntax() {
    return getOperandCount() > 0;
  }

  @Parse
  static Operation parse(OpDefinition definition, OpParser parser) {
    DictionaryAttr leading = parser.attribute(DictionaryAttr.class);
    if (!(leading.get(ITERATORS).orElse(null) instanceof ArrayAttr words)) {
      throw new InvalidIrException("needs an array as its '" + ITERATORS + "'");
    }
    StructuredParser read = new StructuredParser(parser).add(leading.without(ITERATORS)).operands();
    if (parser.accept("attrs")) {
      parser.expect("=");
      read.optionalAttributes();
    }
    List<IteratorType> iterators = words.elements().stream().map(GenericOp::iteratorNamed).toList();
    return read.draft(definition)
        .set(ITERATORS, ArrayAttr.of(iterators.stream().map(Linalg::iteratorTypeAttr).toList()))
        .set("body", parser.region())
        .set("results", parser.optionalArrowTypes())
        .create();
  }

  private static IteratorType iteratorNamed(Attribute word) {
    return switch (word instanceof StringAttr string ? string.value() : "") {
      case "parallel" -> IteratorType.PARALLEL;
      case "reduction" -> IteratorType.REDUCTION;
      default ->
          throw new InvalidIrException(
              "needs \"parallel\" or \"reduction\" for each loop, not " + word);
    };
  }

  @Print
  void print(OpPrinter printer) {
    String separator = " {";
    for (String name : LEADING) {
      Attribute value = getAttribute(name).orElse(null);
      if (value != null) {
        printer.print(separator).print(name).print(" = ");
        if (name.equals(ITERATORS)) {
          printer
              .print('[')
              .list(
                  iteratorTypes(),
                  type ->
                      printer.print(
                          type == IteratorType.PARALLEL ? "\"parallel\"" : "\"reduction\""))
              .print(']');
        } else {
          printer.print(value);
        }
        separator = ", ";
      }
    }
    printOperands(printer.print('}'));
    printer.print(getAttributes().isEmpty() ? "" : " attrs = ").optionalAttributes(getAttributes());
    printer.print(' ').region(body()).optionalArrowTypes(getResultTypes());
  }
}
