package dev.irdl.irdl;

import dev.irdl.annotation.AttrDef;
import dev.irdl.attribute.Type;

/** The type of a constraint on a region. */
@AttrDef(name = "region")
public abstract class RegionHandleType implements Type {}
