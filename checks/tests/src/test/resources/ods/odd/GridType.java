package com.acme.odd;

import dev.irdl.annotation.AttrDef;

@AttrDef(name = "grid", format = "`<` $layout `>`")
public abstract class GridType extends GridTypeBase {}
