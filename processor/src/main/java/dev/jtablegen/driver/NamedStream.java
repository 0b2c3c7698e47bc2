package dev.jtablegen.driver;

import dev.jtablegen.diagnostics.DiagnosticException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A stream whose failures are diagnostics that name the user's file. */
final class NamedStream extends OutputStream {
  private final String name;
  private final OutputStream out;
  private final boolean staysOpen;

  NamedStream(String name, OutputStream out, boolean staysOpen) {
    this.staysOpen = staysOpen;
    this.name = name;
    this.out = out;
  }

  static DiagnosticException failure(String name, IOException e) {
    return DriverProblem.CANNOT_WRITE.refuse(name, reason(e));
  }

  private static String reason(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (e instanceof FileAlreadyExistsException clash) {
      return clash.getFile() + " is in the way";
    }
    return String.valueOf(
        e instanceof FileSystemException fault ? fault.getReason() : e.getMessage());
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      throw failure(name, e);
    }
  }

  @Override
  public void close() {
    try {
      out.flush();
      if (!staysOpen) {
        out.close();
      }
    } catch (IOException e) {
      throw failure(name, e);
    }
  }
}
