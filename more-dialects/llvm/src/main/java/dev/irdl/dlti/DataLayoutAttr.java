package dev.irdl.dlti;

import dev.irdl.annotation.AttrDef;

/** The sizes and alignments of types on a target, its byte order and the like. */
@AttrDef(name = "dl_spec", format = EntriesAttr.FORMAT)
public abstract class DataLayoutAttr extends EntriesAttr {}
