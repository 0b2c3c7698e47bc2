package dev.jtablegen.compiler;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.SourceText;
import java.io.File;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.NoSuchFileException;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/** A Java source file, which is read when it is first needed. */
public final class JavaFile {
  private final String name;
  private final Content content;
  private @Nullable String code;
  private @Nullable SourceText text;

  /** Reads a file. */
  public interface Content {
    CharSequence read() throws IOException;
  }

  /** Takes the path as diagnostics are to show it. */
  public JavaFile(String name, Content content) {
    this.name = name;
    this.content = content;
  }

  public String name() {
    return name;
  }

  /** What javac is to read: the file, with a space for any byte-order mark. */
  public synchronized String code() {
    if (code == null) {
      String whole = read();
      code = whole.startsWith("\ufeff") ? " " + whole.substring(1) : whole;
    }
    return code;
  }

  /** For a search through many files. If a description needs this one, compiling it says so. */
  String codeIfReadable() {
    try {
      return code();
    } catch (DiagnosticException unreadable) {
      return "";
    }
  }

  /** The text for messages, in which each character has the offset that it has in the file. */
  public synchronized SourceText text() {
    if (text == null) {
      text = new SourceText(name, code().replace("\r\n", " \n").replace('\r', '\n'));
    }
    return text;
  }

  /** The file as javac takes it, under this name. */
  public JavaFileObject forJavac() {
    return new SimpleJavaFileObject(new File(name).toURI(), JavaFileObject.Kind.SOURCE) {
      @Override
      public String getName() {
        return name;
      }

      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return code();
      }
    };
  }

  private String read() {
    try {
      return content.read().toString();
    } catch (IOException e) {
      throw CompilerProblem.UNREADABLE_SOURCE.refuse(name, reason(e));
    }
  }

  private static String reason(IOException failure) {
    if (failure instanceof CharacterCodingException) {
      return "it is not UTF-8";
    }
    return failure instanceof NoSuchFileException
        ? "there is no such file"
        : String.valueOf(failure.getMessage());
  }
}
