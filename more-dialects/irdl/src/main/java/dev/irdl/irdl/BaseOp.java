package dev.irdl.irdl;

import dev.irdl.annotation.OpDef;
import dev.irdl.annotation.Property;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.symbol.SymbolUser;
import java.util.Optional;

/** Accepts the instances of a type or an attribute, whatever their parameters. */
@OpDef(name = "base", format = "($base_ref^)? ($base_name^)? ` ` attr-dict")
public abstract class BaseOp extends ConstraintOp implements SymbolUser {
  /** The definition, where it is written in IRDL. */
  @Property(name = "base_ref")
  public abstract Optional<SymbolRefAttr> baseRef();

  /** The definition's full name after a {@code !} or a {@code #}, where it is compiled. */
  @Property(name = "base_name")
  public abstract Optional<String> baseName();

  @Override
  protected void verify(Verification check) {
    check.require(
        baseRef().isPresent() != baseName().isPresent(), "needs either a symbol or a name");
    baseName()
        .ifPresent(
            name ->
                check.require(
                    name.startsWith("!") || name.startsWith("#"),
                    "needs a name that starts with '!' or '#'"));
  }

  @Override
  public void verifySymbolUses(SymbolTables symbols, Verification check) {
    baseRef().ifPresent(reference -> DefinitionLookup.verify(this, reference, symbols, check));
  }
}
