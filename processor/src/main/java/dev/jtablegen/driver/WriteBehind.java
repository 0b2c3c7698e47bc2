package dev.jtablegen.driver;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * Writes a large output on another thread while its backend goes on, since the system takes about
 * as long to accept text as a backend takes to make it. A small one starts no thread.
 */
final class WriteBehind extends OutputStream {
  private static final int BLOCK = 2 << 20;

  private final OutputStream out;
  private long writtenDirectly;
  private byte[] block = {};
  private int used;

  /** Yields the block that it wrote, to be filled again. */
  private @Nullable FutureTask<byte[]> writing;

  WriteBehind(OutputStream out) {
    this.out = out;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (writtenDirectly < BLOCK) {
      out.write(bytes, offset, length);
      writtenDirectly += length;
      return;
    }
    for (int done = 0; done < length; ) {
      if (used == block.length) {
        handOver();
      }
      int count = Math.min(length - done, block.length - used);
      System.arraycopy(bytes, offset + done, block, used, count);
      used += count;
      done += count;
    }
  }

  private void handOver() throws IOException {
    byte[] full = block;
    byte[] spare = awaitWriter();
    block = spare.length == 0 ? new byte[BLOCK] : spare;
    used = 0;
    writing =
        new FutureTask<>(
            () -> {
              out.write(full);
              return full;
            });
    new Thread(writing, "jtablegen writer").start();
  }

  private byte[] awaitWriter() throws IOException {
    try {
      return writing == null ? new byte[0] : writing.get();
    } catch (ExecutionException e) {
      throw new IOException(Objects.requireNonNull(e.getCause()).getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted", e);
    }
  }

  @Override
  public void close() throws IOException {
    try (out) {
      awaitWriter();
      out.write(block, 0, used);
      used = 0;
    }
  }
}
