package dev.irdl.llvm;

import dev.irdl.annotation.Property;
import dev.irdl.ir.OpInterface;
import dev.irdl.llvm.metadata.AccessGroupAttr;
import dev.irdl.llvm.metadata.AliasScopeAttr;
import dev.irdl.llvm.metadata.TbaaTagAttr;
import java.util.List;
import java.util.Optional;

/** An op that touches memory, and can tell optimizers what it overlaps with. */
public interface HasMemoryMetadata extends OpInterface {
  /** The groups that it belongs to, which loops refer to. */
  @Property(name = "access_groups")
  Optional<List<AccessGroupAttr>> accessGroups();

  /** The scopes that it belongs to. */
  @Property(name = "alias_scopes")
  Optional<List<AliasScopeAttr>> aliasScopes();

  /** The scopes whose accesses it does not overlap with. */
  @Property(name = "noalias_scopes")
  Optional<List<AliasScopeAttr>> noAliasScopes();

  /** What it accesses, in types of the source language. */
  @Property
  Optional<List<TbaaTagAttr>> tbaa();
}
