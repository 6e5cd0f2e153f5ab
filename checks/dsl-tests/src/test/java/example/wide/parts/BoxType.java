package example.wide.parts;

import dev.irdl.annotation.AttrDef;
import dev.irdl.annotation.Parse;
import dev.irdl.annotation.Print;
import dev.irdl.attribute.Type;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import dev.irdl.syntax.Slot;
import java.util.concurrent.atomic.AtomicInteger;

@AttrDef(name = "box", format = "`<` custom<Inner>($content) `>`")
public abstract class BoxType implements Type {
  /** How often the directive has been read, which only a test may look at. */
  public static final AtomicInteger READS = new AtomicInteger();

  public abstract Type content();

  @Parse("Inner")
  protected static void parse(AttrParser parser, Slot<Type> content) {
    READS.incrementAndGet();
    content.set(parser.unprefixedType("wide"));
  }

  @Print("Inner")
  protected static void print(AttrPrinter printer, Type content) {
    printer.printUnprefixed(content, "wide");
  }
}
