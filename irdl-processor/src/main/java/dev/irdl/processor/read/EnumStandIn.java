package dev.irdl.processor.read;

import dev.irdl.processor.model.EnumModel;
import dev.irdl.spi.dialect.ParametricDefinition;
import dev.irdl.spi.format.AttrFormat;
import dev.irdl.spi.signature.Member;
import dev.irdl.spi.signature.MemberKind;
import dev.irdl.spi.signature.Signature;
import dev.irdl.spi.storage.EnumStorage;
import dev.irdl.spi.storage.FlagStorage;
import dev.irdl.spi.syntax.AttrSyntax;
import dev.irdl.storage.Storage;
import java.util.List;
import java.util.Set;

/** Takes the place of an enum's attribute, so that formats can be checked against its text. */
final class EnumStandIn extends ParametricDefinition {
  private final EnumModel model;

  EnumStandIn(EnumModel model) {
    super(model.name(), false, "", List.of("value"));
    this.model = model;
  }

  /** Returns a storage whose text starts as that of the enum's cases does. */
  static Storage<?> casesOf(EnumModel model) {
    EnumStorage<String> cases =
        new EnumStorage<>(
            64,
            model.cases().stream()
                .map(each -> new EnumStorage.Entry<>(each.keyword(), each.keyword(), 1))
                .toList());
    EnumModel.Flags flags = model.flags();
    if (flags == null || model.cases().isEmpty()) {
      return model.isQuoted() ? cases.quoted() : cases;
    }
    FlagStorage<String> sets = cases.flags(flags.separator(), flags.none(), flags.all());
    for (EnumModel.Group group : flags.groups()) {
      // Only the keyword matters here, and a group's flags are not known until run time.
      sets = sets.withGroup(group.keyword(), Set.of(model.cases().get(0).keyword()));
    }
    return model.isQuoted() ? sets.quoted() : sets;
  }

  @Override
  protected Signature declare() {
    return Signature.builder()
        .add(Member.of(MemberKind.PARAMETER, "value").storage(casesOf(model)))
        .build();
  }

  @Override
  protected AttrSyntax declareSyntax() {
    return model.format().isEmpty()
        ? super.declareSyntax()
        : new AttrFormat(this, signature(), model.format(), false);
  }
}
