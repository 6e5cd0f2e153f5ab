package dev.irdl.llvm.internal;

import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.assembly.OpParser;
import dev.irdl.assembly.OpPrinter;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.IntegerAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.Type;
import dev.irdl.attribute.Types;
import dev.irdl.ir.Region;
import dev.irdl.llvm.attribute.Linkage;
import dev.irdl.llvm.attribute.LinkageStorage;
import dev.irdl.llvm.attribute.UnnamedAddr;
import dev.irdl.llvm.attribute.UnnamedAddrStorage;
import dev.irdl.syntax.Slot;
import java.util.Optional;

/** The directives of globals, aliases and indirect functions. */
public final class GlobalSyntax {
  private GlobalSyntax() {}

  @Parse("Linkage")
  public static void parseLinkage(OpParser parser, Slot<Linkage> linkage) {
    linkage.set(Keywords.parseOr(Linkage.EXTERNAL, parser, LinkageStorage.CASES));
  }

  @Print("Linkage")
  public static void printLinkage(OpPrinter printer, Linkage linkage) {
    LinkageStorage.CASES.print(LinkageStorage.CASES.encode(linkage), printer);
  }

  @Parse("UnnamedAddr")
  public static void parseUnnamedAddr(OpParser parser, Slot<UnnamedAddr> unnamed) {
    unnamed.set(Keywords.parseOr(UnnamedAddr.NONE, parser, UnnamedAddrStorage.CASES));
  }

  @Print("UnnamedAddr")
  public static void printUnnamedAddr(OpPrinter printer, Optional<UnnamedAddr> unnamed) {
    Keywords.printUnless(
        UnnamedAddr.NONE, printer, UnnamedAddrStorage.CASES, unnamed.orElse(UnnamedAddr.NONE));
  }

  /** Reads all that follows a global's value. A string needs no type. */
  @Parse("Contents")
  public static void parseContents(
      OpParser parser,
      Optional<Attribute> value,
      Slot<DictionaryAttr> attributes,
      Slot<Integer> addressSpace,
      Slot<Type> type,
      Slot<Region> initializer) {
    addressSpace.set(0); // Unless the attributes say otherwise.
    attributes.set(parser.optionalAttributes());
    if (value.orElse(null) instanceof StringAttr text && !parser.at(":")) {
      type.set(ConstantChecks.typeOf(text));
      return;
    }
    parser.expect(":");
    type.set(parser.type());
    if (parser.at("{")) {
      initializer.set(parser.region());
    }
  }

  /** Writes all that follows a global's value. MLIR states the address space even if it is 0. */
  @Print("Contents")
  public static void printContents(
      OpPrinter printer,
      Optional<Attribute> value,
      DictionaryAttr attributes,
      int addressSpace,
      Type type,
      Region initializer) {
    printer.optionalAttributes(
        attributes.with("addr_space", IntegerAttr.of(addressSpace, Types.I32)));
    if (!(value.orElse(null) instanceof StringAttr)) {
      printer.print(" : ").print(type);
    }
    if (!initializer.isEmpty()) {
      printer.print(' ').region(initializer);
    }
  }
}
