package dev.jtablegen;

/** The multiclass of a given name. {@link Scope#multiclass} defines it. */
public final class Multiclass implements Parent {
  /** A multiclass with its arguments, for {@link Scope#defm}. */
  public static final class Call implements Parent {
    final ParentCall arguments;

    private Call(ParentCall arguments) {
      this.arguments = arguments;
    }

    @Override
    public String name() {
      return arguments.name();
    }
  }

  private final String name;

  Multiclass(String name) {
    this.name = name;
  }

  @Override
  public String name() {
    return name;
  }

  /** {@code Multiclass<a, b>}, with arguments as {@link RecClass#of} takes them. */
  public Call of(Object... arguments) {
    return new Call(new ParentCall(name, arguments));
  }
}
