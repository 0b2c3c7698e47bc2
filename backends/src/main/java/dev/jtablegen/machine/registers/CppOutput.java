package dev.jtablegen.machine.registers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.TextOutput;
import java.util.BitSet;
import java.util.HexFormat;

/**
 * Writes the pieces that the register C++ is made of. All of its fixed text, here and in the other
 * {@code Cpp} classes, is the format of LLVM's llvm-tblgen.
 */
final class CppOutput {
  private static final byte[] HEX = "0123456789abcdef".getBytes(UTF_8);

  final TextOutput text;
  final String target;

  private final byte[] hexWord = "0x00000000, ".getBytes(UTF_8);
  private final byte[] hexByte = "0x00, ".getBytes(UTF_8);

  CppOutput(Job job, RegisterInfo info) {
    this.text = job.text();
    this.target = identifier(info.target.name(), info.target);
  }

  /** Writes a template, in which {@code $T} is the target's name and {@code $1} the first value. */
  void print(String template, Object... values) {
    int done = 0;
    for (int at = template.indexOf('$'); at >= 0; at = template.indexOf('$', done)) {
      char key = template.charAt(at + 1);
      text.append(template.substring(done, at));
      text.append(key == 'T' ? target : values[key - '1'].toString());
      done = at + 2;
    }
    text.append(template.substring(done));
  }

  /** Opens one of the parts of the file that a macro selects. */
  void openPart(String title, String macro) {
    CppText.banner(text, title);
    print("\n#ifdef $1\n#undef $1\n\n", macro);
  }

  void closePart(String macro) {
    print("} // end namespace llvm\n\n#endif // $1\n\n", macro);
  }

  /** Writes the first {@code length} bits of a set as 32-bit words, lowest first. */
  void words(BitSet bits, int length) {
    long[] words = bits.toLongArray();
    for (int i = 0; i * Integer.SIZE < length; i++) {
      hex(hexWord, i / 2 < words.length ? (int) (words[i / 2] >>> (i % 2 * Integer.SIZE)) : 0);
    }
  }

  /** Writes a set as bytes, lowest first, up to its last member. */
  void bytes(BitSet bits) {
    for (byte value : bits.toByteArray()) {
      hex(hexByte, value);
    }
  }

  private void hex(byte[] form, int value) {
    for (int at = form.length - 3, rest = value; at >= 2; at--, rest >>>= 4) {
      form[at] = HEX[rest & 15];
    }
    text.append(form);
  }

  static String laneMask(long lanes) {
    return "LaneBitmask(0x" + HexFormat.of().withUpperCase().toHexDigits(lanes) + ")";
  }

  static String qualified(String namespace, String name) {
    return namespace.isEmpty() ? name : namespace + "::" + name;
  }

  static String qualified(Register register) {
    return qualified(register.traits.namespace(), register.name);
  }

  /** Add {@code RegClass} for its object, or {@code RegClassID} for its enumerator. */
  static String qualified(RegisterClass registerClass) {
    return qualified(registerClass.traits.namespace(), registerClass.name);
  }

  /** Returns a name once it is known that it is one identifier, and so cannot act as code. */
  static String identifier(String name, DefRecord origin) {
    if (!CppText.isIdentifier(name)) {
      throw RegisterProblem.REGISTER_NAME_IN_CPP.thrownAt(origin, name);
    }
    return name;
  }

  /** Inferred names are pasted together from declared ones, so only those need checking. */
  static void checkNames(RegisterInfo info, String... classNames) {
    for (String className : classNames) {
      for (DefRecord def : info.records.instancesOf(className)) {
        identifier(def.name(), def);
        String namespace = def.findString("Namespace").orElse("");
        if (!namespace.isEmpty() && !CppText.isIdentifier(namespace.replace("::", "_"))) {
          throw RegisterProblem.REGISTER_NAME_IN_CPP.thrownAt(def, namespace);
        }
      }
    }
  }

  static byte[] utf8(String text) {
    return text.getBytes(UTF_8);
  }
}
