package dev.irdl.internal.text.write;
import dev.irdl.spi.assembly.PureSyntax;
import dev.irdl.internal.text.Hooks;
import java.util.Comparator;
import java.util.Arrays;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irdl.assembly.DefaultDialect;
import dev.irdl.assembly.NamesArguments;
import dev.irdl.assembly.NamesResults;
import dev.irdl.assembly.PartialSyntax;
import dev.irdl.attribute.Attribute;
import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.StringAttr;
import dev.irdl.internal.ir.PerDefinition;
import dev.irdl.internal.text.Ascii;
import dev.irdl.ir.OpDefinition;
import dev.irdl.ir.Operation;
import dev.irdl.spi.assembly.OpSyntax;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the printer needs of a definition, which is slow to work out for each op. */
final class OpStyle {


  private static final PerDefinition<OpStyle> ALL =
      new PerDefinition<>() {
        @Override
        protected OpStyle compute(Operation sample) {
          return new OpStyle(sample);
        }
      };

  final @Nullable OpSyntax syntax;
  final boolean namesResults;
  final boolean namesArguments;
  final boolean hasPartialSyntax;

/** Whether ops that differ only in their values and successors are written alike. */
final boolean isRepeatable;

  /** The name as the generic form has it. */
  final byte[] quotedName;

  /** The properties in the order of a dictionary. */
  final Member[] properties;

  private final String innerDialect;
  private final Member[] constants;
  private final byte[] name;
  private final byte[] shortName;
  private final @Nullable String omittablePrefix;

  private OpStyle(Operation sample) {
    OpDefinition definition = sample.getDefinition();
    this.namesResults = sample.as(NamesResults.class).isPresent();
    this.namesArguments = sample.as(NamesArguments.class).isPresent();
    this.hasPartialSyntax = sample.as(PartialSyntax.class).isPresent();
    String full = definition.name();
    int dot = full.indexOf('.');
    this.syntax = definition.findTrait(OpSyntax.class).orElse(null);
    Output quoted = new Output(null, Long.MAX_VALUE);
    quoted.writeQuoted(definition.quotedName());
    this.quotedName = quoted.toBytes();
    this.innerDialect =
        definition
            .findTrait(DefaultDialect.Rule.class)
            .map(DefaultDialect.Rule::dialect)
            .orElse("");
    this.constants = definition.signature().constants().toArray(new Member[0]);
    this.name = full.getBytes(UTF_8);
    this.shortName = full.substring(dot + 1).getBytes(UTF_8);
    this.omittablePrefix =
        dot > 0 && canStandAlone(full.substring(dot + 1)) ? full.substring(0, dot) : null;
    this.properties = definition.signature().members(MemberKind.PROPERTY).toArray(new Member[0]);
    Arrays.sort(properties, Comparator.comparing(Member::key));
    this.isRepeatable =
        definition.hasTrait(PureSyntax.class) || !(hasPartialSyntax || Hooks.areIn(syntax, definition));
  }

  static OpStyle of(Operation op) {
    return ALL.get(op);
  }

  /** Returns whether a name would be read as that of an op, were its prefix left out. */
  private static boolean canStandAlone(String name) {
    return !name.isEmpty()
        && Ascii.isWordStart(name.charAt(0))
        && !name.contains(".")
        && !name.equals("loc");
  }

  /** Returns whether the custom syntax would keep all of a valid op's meaning. */
  boolean fits(Operation op) {
    for (Member member : constants) {
      Attribute held = op.getStored(member);
      if (held != null && !member.storage().canPrint(held)) {
        return false;
      }
    }
    return syntax != null
        && syntax.canPrint(op)
        && (!hasPartialSyntax || op.as(PartialSyntax.class).orElseThrow().fitsSyntax());
  }

  /** Returns the attributes that an op's generic form shows. */
  DictionaryAttr attributesOf(Operation op) {
    return hasPartialSyntax
        ? op.as(PartialSyntax.class).orElseThrow().derivedAttributes().withAll(op.getAttributes())
        : op.getAttributes();
  }

  /** Returns the default dialect within an op's regions. The generic form has none. */
  String dialectWithin(Operation op) {
    return innerDialect.isEmpty() || !fits(op) ? "" : innerDialect;
  }

  byte[] nameIn(String defaultDialect) {
    return defaultDialect.equals(omittablePrefix) ? shortName : name;
  }
}
