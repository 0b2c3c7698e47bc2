package dev.jtablegen.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.function.Consumer;

/**
 * Streams text as UTF-8. Unlike a {@link java.io.Writer} it takes no lock and throws nothing
 * checked, which matters over the millions of short pieces in a large output.
 */
public final class TextOutput {
  private static final int STREAM_BUFFER = 1 << 16;
  private static final int STRING_BUFFER = 256;

  private final OutputStream sink;
  private final byte[] buffer;
  private int used;
  private long flushed;

  public TextOutput(OutputStream sink) {
    this(sink, STREAM_BUFFER);
  }

  private TextOutput(OutputStream sink, int capacity) {
    this.sink = sink;
    this.buffer = new byte[capacity];
  }

  /** The text that {@code printer} writes. */
  public static String capture(Consumer<TextOutput> printer) {
    return new String(toBytes(printer), UTF_8);
  }

  /** The UTF-8 that {@code printer} writes. */
  public static byte[] toBytes(Consumer<TextOutput> printer) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    TextOutput out = new TextOutput(bytes, STRING_BUFFER);
    printer.accept(out);
    out.flush();
    return bytes.toByteArray();
  }

  /** The start of a value's spelling, short enough for a message however large the value is. */
  public static String abbreviate(Value value) {
    TextOutput out = new TextOutput(new Overflow(), STRING_BUFFER);
    try {
      value.printTo(out);
      return new String(out.buffer, 0, out.used, UTF_8);
    } catch (UncheckedIOException full) {
      return new String(out.buffer, 0, out.used, UTF_8) + "...";
    }
  }

  public TextOutput append(String text) {
    int length = text.length();
    if (length <= buffer.length - used) {
      byte[] bytes = buffer;
      int at = used;
      int seen = 0;
      for (int i = 0; i < length; i++) {
        char c = text.charAt(i);
        seen |= c;
        bytes[at + i] = (byte) c;
      }
      if (seen < 0x80) {
        used = at + length;
        return this;
      }
    }
    return append(text.getBytes(UTF_8));
  }

  public TextOutput append(char c) {
    if (c >= 0x80 || used == buffer.length) {
      return append(String.valueOf(c));
    }
    buffer[used++] = (byte) c;
    return this;
  }

  public TextOutput append(long number) {
    return number >= 0 && number <= 9
        ? append((char) ('0' + number))
        : append(Long.toString(number));
  }

  /** Appends text that is already UTF-8. */
  public TextOutput append(byte[] utf8) {
    int done = 0;
    while (utf8.length - done > buffer.length - used) {
      int room = buffer.length - used;
      System.arraycopy(utf8, done, buffer, used, room);
      used += room;
      done += room;
      flush();
    }
    System.arraycopy(utf8, done, buffer, used, utf8.length - done);
    used += utf8.length - done;
    return this;
  }

  /** The number of bytes appended so far, for aligning columns. */
  public long position() {
    return flushed + used;
  }

  /** Hands what is buffered to the stream. */
  public void flush() {
    try {
      sink.write(buffer, 0, used);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    flushed += used;
    used = 0;
  }

  /** Stops a printer once it has filled the buffer. */
  private static final class Overflow extends OutputStream {
    @Override
    public void write(int b) throws IOException {
      throw new IOException("full");
    }
  }
}
