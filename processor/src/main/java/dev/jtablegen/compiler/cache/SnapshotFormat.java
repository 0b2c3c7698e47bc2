package dev.jtablegen.compiler.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/**
 * A {@link Snapshot} as bytes: its key, its parts, and a checksum of both. The key names the build
 * that wrote it, so no other ever reads past that.
 */
final class SnapshotFormat {
  private SnapshotFormat() {}

  static byte[] write(String key, Snapshot snapshot) {
    Writer out = new Writer();
    out.text(key);
    out.map(snapshot.packages(), out::names);
    out.map(snapshot.libraries(), out::bytes);
    out.map(snapshot.units(), out::unit);
    return out.finish();
  }

  /** Empty if the bytes are damaged, or were written under another key. */
  static Optional<Snapshot> read(String key, byte[] file) {
    int end = file.length - Integer.BYTES;
    ByteBuffer buffer = ByteBuffer.wrap(file);
    if (end <= 0 || buffer.getInt(end) != checksum(file, end)) {
      return Optional.empty();
    }
    Reader in = new Reader(buffer);
    return in.text().equals(key)
        ? Optional.of(new Snapshot(in.map(in::names), in.map(in::bytes), in.map(in::unit)))
        : Optional.empty();
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }

  private static final class Writer extends ByteArrayOutputStream {
    void unit(Unit unit) {
      text(unit.name());
      text(unit.code());
      map(unit.classes(), this::bytes);
      map(unit.guarded(), this::bytes);
      text(unit.words());
      names(unit.uses());
      names(unit.exposes());
      write(unit.derivesConstants() ? 1 : 0);
    }

    <T> void map(Map<String, T> map, Consumer<T> writeValue) {
      number(map.size());
      map.forEach(
          (name, value) -> {
            text(name);
            writeValue.accept(value);
          });
    }

    void names(Set<String> names) {
      number(names.size());
      names.forEach(this::text);
    }

    void text(String text) {
      bytes(text.getBytes(UTF_8));
    }

    void bytes(byte[] bytes) {
      number(bytes.length);
      writeBytes(bytes);
    }

    void number(int number) {
      writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(number).array());
    }

    byte[] finish() {
      number(checksum(buf, count));
      return toByteArray();
    }
  }

  private record Reader(ByteBuffer in) {
    Unit unit() {
      return new Unit(
          text(),
          text(),
          map(this::bytes),
          map(this::bytes),
          text(),
          names(),
          names(),
          in.get() != 0);
    }

    <T> Map<String, T> map(Supplier<T> readValue) {
      Map<String, T> map = new LinkedHashMap<>();
      for (int left = in.getInt(); left > 0; left--) {
        map.put(text(), readValue.get());
      }
      return map;
    }

    Set<String> names() {
      Set<String> names = new HashSet<>();
      for (int left = in.getInt(); left > 0; left--) {
        names.add(text());
      }
      return names;
    }

    String text() {
      return new String(bytes(), UTF_8);
    }

    byte[] bytes() {
      byte[] bytes = new byte[in.getInt()];
      in.get(bytes);
      return bytes;
    }
  }
}
