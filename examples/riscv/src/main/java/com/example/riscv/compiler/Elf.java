package com.example.riscv.compiler;

import com.example.riscv.RiscVFeatures;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes the least static ELF file: a header, and one segment that maps the whole file. */
final class Elf {
  private static final short HEADER_SIZE = 64;
  private static final short SEGMENT_HEADER_SIZE = 56;

  /** The address of the file's first byte. */
  static final int BASE = 0x10000;

  /** Where in the file the code starts. */
  static final int CODE = HEADER_SIZE + SEGMENT_HEADER_SIZE;

  /** The magic number, then: 64 bits, little-endian, version 1. */
  private static final byte[] IDENTITY = {0x7f, 'E', 'L', 'F', 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0};

  private static final short ET_EXEC = 2;
  private static final short EM_RISCV = 243;
  private static final int EV_CURRENT = 1;
  private static final int EF_RISCV_RVC = 1;
  private static final int PT_LOAD = 1;
  private static final int PF_X = 1;
  private static final int PF_R = 4;
  private static final int PAGE_SIZE = 0x1000;

  private Elf() {}

  static byte[] of(byte[] code, RiscVFeatures features) {
    int size = CODE + code.length;
    ByteBuffer file = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    file.put(IDENTITY).putShort(ET_EXEC).putShort(EM_RISCV).putInt(EV_CURRENT);
    file.putLong(BASE + CODE); // the entry
    file.putLong(HEADER_SIZE).putLong(0); // where the headers of segments and sections are
    file.putInt(features.has(RiscVFeatures.Feature.C) ? EF_RISCV_RVC : 0);
    file.putShort(HEADER_SIZE).putShort(SEGMENT_HEADER_SIZE).putShort((short) 1);

    file.position(HEADER_SIZE).putInt(PT_LOAD).putInt(PF_R | PF_X);
    file.putLong(0).putLong(BASE).putLong(BASE); // its offset, and its two addresses
    file.putLong(size).putLong(size).putLong(PAGE_SIZE); // in the file, in memory, alignment
    return file.put(code).array();
  }
}
