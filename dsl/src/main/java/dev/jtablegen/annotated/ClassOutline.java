package dev.jtablegen.annotated;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The source order that reflection loses and a class file keeps.
 *
 * @param methods the names of the methods, as declared
 * @param firstLine the first line that has code, or {@link Integer#MAX_VALUE}
 */
record ClassOutline(List<String> methods, int firstLine) {
  private static final int UTF8 = 1;

  /** The size of each other sort of constant, by its tag. */
  private static final int[] CONSTANT_BYTES = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  static ClassOutline of(Class<?> type) {
    try (InputStream in =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return in == null
          ? new ClassOutline(List.of(), Integer.MAX_VALUE)
          : read(new DataInputStream(in));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ClassOutline read(DataInputStream in) throws IOException {
    in.skipNBytes(8); // The magic number and the version.
    String[] texts = new String[in.readUnsignedShort()];
    int index = 1;
    while (index < texts.length) {
      int tag = in.readUnsignedByte();
      texts[index] = tag == UTF8 ? in.readUTF() : "";
      in.skipNBytes(CONSTANT_BYTES[tag]);
      index += CONSTANT_BYTES[tag] == Long.BYTES ? 2 : 1;
    }
    in.skipNBytes(6); // The flags, the class and its superclass.
    in.skipNBytes(2L * in.readUnsignedShort());
    members(in, texts);
    return members(in, texts);
  }

  /** Reads the fields, or the methods after them. */
  private static ClassOutline members(DataInputStream in, String[] texts) throws IOException {
    List<String> names = new ArrayList<>();
    int firstLine = Integer.MAX_VALUE;
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      in.skipNBytes(2);
      names.add(texts[in.readUnsignedShort()]);
      in.skipNBytes(2);
      firstLine = Math.min(firstLine, firstLineInAttributes(in, texts));
    }
    return new ClassOutline(names, firstLine);
  }

  private static int firstLineInAttributes(DataInputStream in, String[] texts) throws IOException {
    int first = Integer.MAX_VALUE;
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      String name = texts[in.readUnsignedShort()];
      int length = in.readInt();
      if (name.equals("Code")) {
        in.skipNBytes(4); // The sizes of the stack and the locals.
        in.skipNBytes(in.readInt());
        in.skipNBytes(8L * in.readUnsignedShort()); // The handlers.
        first = Math.min(first, firstLineInAttributes(in, texts));
      } else if (name.equals("LineNumberTable")) {
        for (int lines = in.readUnsignedShort(); lines > 0; lines--) {
          in.skipNBytes(2);
          first = Math.min(first, in.readUnsignedShort());
        }
      } else {
        in.skipNBytes(length);
      }
    }
    return first;
  }
}
