package dev.jtablegen;

/** The def of a given name. Making this constant defines nothing; {@link Scope#def} does. */
public final class Def extends Rec implements Expressible {
  private final String name;

  Def(String name) {
    super(new Nodes.Global(name));
    this.name = name;
  }

  /** The name of the def. */
  public String name() {
    return name;
  }

  @Override
  public Expr toExpr() {
    return this;
  }

  @Override
  String constantName() {
    return name;
  }
}
