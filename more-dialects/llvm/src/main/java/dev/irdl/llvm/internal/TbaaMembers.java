package dev.irdl.llvm.internal;

import dev.irdl.attribute.ArrayAttr;
import dev.irdl.attribute.Attribute;
import dev.irdl.check.Each;
import dev.irdl.constraint.Constraint;
import dev.irdl.llvm.Llvm;
import dev.irdl.llvm.metadata.TbaaMemberAttr;
import dev.irdl.storage.Storage;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.List;

/** Stores the members of a type as an array, which is written in braces. */
public final class TbaaMembers implements Storage<List<TbaaMemberAttr>> {
  @Override
  public Constraint constraint() {
    return new Each.Matcher(Constraint.base(TbaaMemberAttr.class));
  }

  @Override
  public Attribute encode(List<TbaaMemberAttr> members) {
    return ArrayAttr.of(members);
  }

  @Override
  public List<TbaaMemberAttr> decode(Attribute array) {
    return List.of(((ArrayAttr) array).elements().toArray(new TbaaMemberAttr[0]));
  }

  @Override
  public Attribute parse(AttrParser parser) {
    return ArrayAttr.of(
        parser.list(
            "{",
            "}",
            () -> parser.stripped(Llvm.dialect().findAttribute("tbaa_member").orElseThrow())));
  }

  @Override
  public void print(Attribute array, AttrPrinter printer) {
    printer.print('{').list(decode(array), printer::printStripped).print('}');
  }
}
