package dev.jtablegen.machine.intrinsics;

/** A compiler whose builtins can stand for intrinsics. */
public enum Frontend {
  CLANG("Clang", "ClangBuiltinName"),
  MS("MS", "MSBuiltinName");

  private final String title;
  private final String field;

  Frontend(String title, String field) {
    this.title = title;
    this.field = field;
  }

  public String title() {
    return title;
  }

  /** The builtin's name, or the empty string. */
  public String builtinOf(Intrinsic intrinsic) {
    return intrinsic.def().findString(field).orElse("");
  }
}
