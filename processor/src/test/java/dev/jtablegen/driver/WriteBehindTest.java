package dev.jtablegen.driver;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WriteBehindTest {
  private static final int SIZE = 11 << 20;

  private static byte[] writeInPieces(OutputStream sink, Random random) throws IOException {
    byte[] content = new byte[SIZE];
    random.nextBytes(content);
    try (OutputStream out = new WriteBehind(sink)) {
      for (int at = 0; at < SIZE; ) {
        int count = Math.min(SIZE - at, random.nextInt(1 << random.nextInt(23)));
        out.write(content, at, count);
        at += count;
      }
    }
    return content;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void keepsEveryByteInOrder(int seed) throws IOException {
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    byte[] content = writeInPieces(sink, new Random(seed));
    assertThat(Arrays.mismatch(sink.toByteArray(), content)).isEqualTo(-1);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, SIZE / 2, SIZE - 1})
  void passesOnAFullDisk(int capacity) {
    OutputStream disk =
        new OutputStream() {
          private int free = capacity;

          @Override
          public void write(int b) throws IOException {
            if (free-- <= 0) {
              throw new IOException("full");
            }
          }
        };
    assertThat(assertThrows(IOException.class, () -> writeInPieces(disk, new Random(1))))
        .hasMessageThat()
        .isEqualTo("full");
  }
}
