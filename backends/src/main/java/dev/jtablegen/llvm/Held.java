package dev.jtablegen.llvm;

/** What an instruction holds in an operand that is not a value. */
public enum Held {
  INTEGER("an immediate"),
  FLOAT("a floating-point immediate"),
  COMPARISON("the predicate of a comparison"),
  BLOCK("a block"),
  SYMBOL("a symbol"),
  MASK("a shuffle mask");

  private final String noun;

  Held(String noun) {
    this.noun = noun;
  }

  @Override
  public String toString() {
    return noun;
  }
}
