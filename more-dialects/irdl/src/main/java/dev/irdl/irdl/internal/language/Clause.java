package dev.irdl.irdl.internal.language;

/** A part of a declaration's body. */
public enum Clause {
  SUMMARY("Summary"),
  FORMAT("Format"),
  PREDICATE("Predicate", "CppConstraint"),
  VARIABLES("ConstraintVars", "ConstraintVar"),
  PARAMETERS("Parameters"),
  OPERANDS("Operands"),
  RESULTS("Results"),
  ATTRIBUTES("Attributes"),
  REGION("Region"),
  SUCCESSORS("Successors"),
  ARGUMENTS("Arguments"),
  TERMINATOR("Terminator");

  final String keyword;
  final String synonym;

  Clause(String keyword) {
    this(keyword, keyword);
  }

  Clause(String keyword, String synonym) {
    this.keyword = keyword;
    this.synonym = synonym;
  }

  boolean canRepeat() {
    return this == PREDICATE || this == VARIABLES || this == REGION;
  }
}
