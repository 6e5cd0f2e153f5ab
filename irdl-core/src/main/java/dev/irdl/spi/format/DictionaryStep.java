package dev.irdl.spi.format;

import dev.irdl.assembly.OpParser;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.attribute.UnitAttr;
import dev.irdl.internal.assembly.ElidedAttributes;
import dev.irdl.ir.Operation;
import dev.irdl.spi.signature.Member;
import dev.irdl.syntax.AttrParser;
import dev.irdl.syntax.AttrPrinter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The directives {@code attr-dict} and {@code prop-dict}: whatever the rest of the format leaves
 * out.
 */
final class DictionaryStep extends Step {
  private final String keyword;
  private final boolean ofProperties;

  /** The members that this step writes, in the order of their names. */
  final List<Member> members = new ArrayList<>();

  

  DictionaryStep(String directive) {
    this.keyword = directive.endsWith("keyword") ? " attributes " : " ";
    this.ofProperties = directive.equals("prop-dict");
  }

  /** Adds a member. They are known only when the whole format has been compiled. */
  void add(Member member) {
    int place = members.size();
    while (place > 0 && members.get(place - 1).key().compareTo(member.key()) > 0) {
      place--;
    }
    members.add(place, member);
  }

  private boolean writes(String name) {
    for (Member member : members) {
      if (member.name().equals(name)) {
        return true;
      }
    }
    return false;
  }

  DictionaryAttr entries(Operation op) {
    DictionaryAttr declared = ElidedAttributes.stored(op, members);
    return ofProperties ? declared : ElidedAttributes.undeclared(op).withAll(declared);
  }

  @Override
  void parse(AttrParser attrParser, ParseState frame) {
    OpParser parser = (OpParser) attrParser;
    if (!ofProperties) {
      frame.addAttributes(
          keyword.isBlank() ? parser.optionalAttributes() : parser.optionalAttributesWithKeyword());
    } else if (parser.accept("<")) {
      int start = parser.position();
      DictionaryAttr properties = parser.dictionary();
      for (StringAttr name : properties.names()) {
        if (!writes(name.value())) {
          throw parser.error(start, name + " is not a property that can be given here");
        }
      }
      frame.addAttributes(properties);
      parser.expect(">");
    }
  }

  @Override
  void print(AttrPrinter printer, Object subject) {
    Operation op = (Operation) subject;
    if (ofProperties || op.getAttributes().isEmpty()) {
      printMembers(printer, op);
    } else {
      DictionaryAttr entries = entries(op);
      if (!entries.isEmpty()) {
        printer.print(keyword).print(entries);
      }
    }
  }

  /** Spares making a dictionary for each op, which would cost more than writing it. */
  private void printMembers(AttrPrinter printer, Operation op) {
    boolean isOpen = false;
    for (int i = 0; i < members.size(); i++) {
      Attribute value = ElidedAttributes.unlessDefault(op, members.get(i));
      if (value != null) {
        (isOpen ? printer.print(", ") : printer.print(ofProperties ? " <" : keyword).print('{'))
            .keywordOrString(members.get(i).key());
        if (!(value instanceof UnitAttr)) {
          printer.print(" = ").print(value);
        }
        isOpen = true;
      }
    }
    if (isOpen) {
      printer.print(ofProperties ? "}>" : "}");
    }
  }
}
