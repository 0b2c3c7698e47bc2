package dev.jtablegen.driver;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Holds text back from a stream, where nothing can be taken back once it is written. */
final class Spool {
  private static final int COPY_BUFFER = 1 << 16;

  /** Opens the stream, which for a named pipe waits for its reader. */
  interface Destination {
    OutputStream open() throws IOException;
  }

  private final String title;
  private final Destination destination;
  private volatile @Nullable FileChannel content;

  Spool(String title, Destination destination) {
    this.title = title;
    this.destination = destination;
  }

  OutputStream open() {
    Path folder = Path.of(System.getProperty("java.io.tmpdir"));
    String name = "a temporary file in " + folder;
    try {
      FileChannel file =
          FileChannel.open(
              TemporaryFolder.newName(folder), CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
      content = file;
      return new NamedStream(name, Channels.newOutputStream(file), true);
    } catch (IOException e) {
      throw NamedStream.failure(name, e);
    }
  }

  void deliver() {
    FileChannel file = content;
    if (file == null) {
      return;
    }
    try (OutputStream out = new BufferedOutputStream(destination.open(), COPY_BUFFER);
        InputStream in = Channels.newInputStream(file.position(0))) {
      in.transferTo(out);
    } catch (IOException e) {
      throw NamedStream.failure(title, e);
    }
  }

  void discard() {
    FileChannel file = content;
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
