package dev.jtablegen.generate.registers.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.cpp.CppNames;
import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.machine.registers.Enumerated;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.Registers;
import java.util.BitSet;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/** How the register C++ spells names and sets. */
final class CppRegisters {
  private static final byte[] HEX = utf8("0123456789abcdef");

  private CppRegisters() {}

  /** A writer with the holes that many templates have, once the names of classes are checked. */
  static CppWriter writer(Job job, Registers model) {
    checkNames(model.classes());
    return new CppWriter(job)
        .bind("target", CppNames.identifier(model.target().def()))
        .bind("registerLimit", model.idLimit())
        .bind("classNamespace", model.classes().get(0).namespace())
        .bind("classCount", model.classes().size())
        .bind("unitCount", model.units().count())
        .bind("indexCount", model.indices().size())
        .bind("indexLimit", model.indexLimit());
  }

  /** Checks each name, and each namespace once. */
  static void checkNames(List<? extends Enumerated> items) {
    Set<String> namespaces = new HashSet<>();
    for (Enumerated item : items) {
      // A tuple's name is pasted from checked ones, but could still be `thread_local`.
      if (!(item instanceof Register register && register.isTuple())
          || CppNames.isKeyword(item.name())) {
        CppNames.identifier(item.origin(), item.name());
        if (namespaces.add(item.namespace())) {
          CppNames.namespace(item.origin(), item.namespace());
        }
      }
    }
  }

  static CppWriter withMode(CppWriter out, Registers model, int mode) {
    return out.with("mode", mode).with("modeName", CppText.comment(model.modes().name(mode)));
  }

  /** Writes the first {@code length} bits of a set as 32-bit words, lowest first. */
  static void words(CppWriter out, BitSet bits, int length) {
    byte[] form = utf8("0x00000000, ");
    long[] words = bits.toLongArray();
    for (int i = 0; i * Integer.SIZE < length; i++) {
      int word = i / 2 < words.length ? (int) (words[i / 2] >>> (i % 2 * Integer.SIZE)) : 0;
      out.raw(hex(form, word));
    }
  }

  /** Writes a set as bytes, lowest first, up to its last member. */
  static void bytes(CppWriter out, BitSet bits) {
    byte[] form = utf8("0x00, ");
    for (byte value : bits.toByteArray()) {
      out.raw(hex(form, value));
    }
  }

  private static byte[] hex(byte[] form, int value) {
    for (int at = form.length - 3, rest = value; at >= 2; at--, rest >>>= 4) {
      form[at] = HEX[rest & 15];
    }
    return form;
  }

  static String laneMask(long lanes) {
    return "LaneBitmask(0x" + HexFormat.of().withUpperCase().toHexDigits(lanes) + ")";
  }

  static byte[] utf8(String text) {
    return text.getBytes(UTF_8);
  }
}
