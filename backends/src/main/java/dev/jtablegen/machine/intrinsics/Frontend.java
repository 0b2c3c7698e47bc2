package dev.jtablegen.machine.intrinsics;

/** A compiler whose builtins can stand for intrinsics. */
public enum Frontend {
  CLANG("Clang"),
  MS("MS");

  private final String title;

  Frontend(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** The builtin's name, or the empty string. */
  public String builtinOf(Intrinsic intrinsic) {
    return this == CLANG ? intrinsic.clangBuiltin() : intrinsic.msBuiltin();
  }
}
