package dev.jtablegen.diagnostics;

/**
 * A place in the user's source. Making one is cheap and reading one may not be, so ask for its
 * parts only to show them.
 */
public interface Location {
  /** Stands for the place of something that has none, such as a command-line flag. */
  Location NOWHERE = new SourceText("", "").at(0);

  /** The path of the file as the user spelt it, or the empty string for {@link #NOWHERE}. */
  String file();

  /** The line, counted from 1. */
  int line();

  /** The column, counted in characters from 1, or 0 where only the line is known. */
  int column();

  /** The text of the line without its terminator, or the empty string where it is not known. */
  String lineText();
}
