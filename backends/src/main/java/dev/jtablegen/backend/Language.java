package dev.jtablegen.backend;

/** What a backend is asked to write. */
public enum Language {
  /** One stream of text: C++, for the actions that llvm-tblgen has too. */
  TEXT,
  /** Java source files in one package. */
  JAVA
}
