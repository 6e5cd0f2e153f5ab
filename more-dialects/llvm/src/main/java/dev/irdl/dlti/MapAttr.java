package dev.irdl.dlti;

import dev.irdl.annotation.AttrDef;

/** Facts of any kind. */
@AttrDef(name = "map", format = EntriesAttr.FORMAT)
public abstract class MapAttr extends EntriesAttr {}
