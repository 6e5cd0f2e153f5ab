package dev.irdl.ir;

import dev.irdl.attribute.DictionaryAttr;
import dev.irdl.attribute.Resource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts that most ops lack, kept apart so that a binary op with one result takes 168 bytes. */
final class Extras {
  /** Shared by all ops that need none of this, and never written to. */
  static final Extras NONE = new Extras();

  /** It may be longer than need be, so that operands can be added one by one. */
  Use[] laterOperands;

  OpResult[] laterResults;
  Region[] regions;
  Edge[] edges;
  DictionaryAttr attributes = DictionaryAttr.EMPTY;
  List<Resource.External> externalResources = List.of();
  @Nullable GroupStarts groupStarts;

  private Extras() {
    laterOperands = new Use[0];
    laterResults = new OpResult[0];
    regions = new Region[0];
    edges = new Edge[0];
  }

  /** Starts as empty as {@link #NONE}, and shares its empty arrays. */
  Extras(Extras empty) {
    laterOperands = empty.laterOperands;
    laterResults = empty.laterResults;
    regions = empty.regions;
    edges = empty.edges;
  }
}
