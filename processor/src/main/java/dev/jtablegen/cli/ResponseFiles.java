package dev.jtablegen.cli;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Replaces each {@code @file} of a command line by the words in that file. */
final class ResponseFiles {
  /** Bounds files that name each other, in a cycle or many times over. */
  private static final int MAX_FILES = 1000;

  private final Console console;
  private final List<String> expanded = new ArrayList<>();
  private int filesRead;

  private ResponseFiles(Console console) {
    this.console = console;
  }

  static List<String> expand(List<String> words, Console console) {
    ResponseFiles files = new ResponseFiles(console);
    files.add(words);
    return files.expanded;
  }

  /** As in LLVM, a word that names no file is left as it is. */
  private void add(List<String> words) {
    for (String word : words) {
      if (word.length() > 1
          && word.startsWith("@")
          && Files.exists(console.path(word.substring(1)))) {
        add(read(console.path(word.substring(1))));
      } else {
        expanded.add(word);
      }
    }
  }

  private List<String> read(Path file) {
    if (++filesRead > MAX_FILES) {
      throw CliProblem.BAD_RESPONSE_FILE.refuse(
          file, "more than " + MAX_FILES + " are named; does one name itself?");
    }
    try {
      return split(file, Files.readString(file).replaceFirst("^\uFEFF", ""));
    } catch (CharacterCodingException e) {
      throw CliProblem.BAD_RESPONSE_FILE.refuse(file, "it is not UTF-8");
    } catch (IOException e) {
      throw CliProblem.BAD_RESPONSE_FILE.refuse(file, e.toString());
    }
  }

  /** Splits as a shell does. Where a backslash separates folders, it escapes only a quote. */
  private List<String> split(Path file, String text) {
    boolean isWindows = console.files().getSeparator().equals("\\");
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    int start = 0;
    char quote = 0;
    for (int at = 0; at <= text.length(); at++) {
      char c = at < text.length() ? text.charAt(at) : ' ';
      if (c == '\\' && at + 1 < text.length() && (!isWindows || text.charAt(at + 1) == '"')) {
        word.append(text.charAt(++at));
      } else if (quote == 0 && Character.isWhitespace(c)) {
        if (at > start) {
          words.add(word.toString());
        }
        word.setLength(0);
        start = at + 1;
      } else if (quote == 0 ? c == '"' || (c == '\'' && !isWindows) : c == quote) {
        quote = quote == 0 ? c : 0;
      } else {
        word.append(c);
      }
    }
    if (quote != 0) {
      throw CliProblem.BAD_RESPONSE_FILE.refuse(file, "a quote is not closed");
    }
    return words;
  }
}
