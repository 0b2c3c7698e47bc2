package dev.jtablegen.llvm;

/** The shape of a word in LLVM's C++, which the model checks as well as the emitter. */
public final class CppWords {
  private CppWords() {}

  /** Whether the text is made as an identifier is; it may still be a keyword. */
  public static boolean isWord(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c != '_' && !Character.isLetter(c) && (i == 0 || !Character.isDigit(c))) {
        return false;
      }
    }
    return !text.isEmpty();
  }
}
