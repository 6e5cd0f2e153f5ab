package dev.irdl.llvm;

import dev.irdl.annotation.Property;
import dev.irdl.attribute.SymbolRefAttr;
import dev.irdl.attribute.Verification;
import dev.irdl.llvm.internal.Symbols;
import dev.irdl.symbol.SymbolTables;
import dev.irdl.symbol.SymbolUser;
import java.util.Optional;

/** A function or a global that may be in a group which the linker keeps or drops as a whole. */
public interface InComdat extends SymbolUser {
  /** The {@link ComdatSelectorOp} of that group. */
  @Property
  Optional<SymbolRefAttr> comdat();

  /** The section of the object file that it goes into. */
  @Property
  Optional<String> section();

  /** The number of bytes that its address is a multiple of. */
  @Property
  Optional<Long> alignment();

  @Override
  default void verifySymbolUses(SymbolTables symbols, Verification check) {
    comdat()
        .ifPresent(
            name -> Symbols.resolve(asOperation(), name, ComdatSelectorOp.class, symbols, check));
  }
}
