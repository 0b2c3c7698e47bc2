package dev.jtablegen.compiler.classes;

import org.objectweb.asm.Opcodes;

/** The version of a class file. */
public final class ClassVersion {
  public static final int MAJOR_VERSION_OFFSET = 6;

  private ClassVersion() {}

  /** ASM refuses the classes of any JDK newer than itself, though the format seldom changes. */
  public static byte[] readable(byte[] classFile) {
    byte[] copy = classFile.clone();
    copy[MAJOR_VERSION_OFFSET + 1] = (byte) Math.min(copy[MAJOR_VERSION_OFFSET + 1], Opcodes.V25);
    return copy;
  }
}
