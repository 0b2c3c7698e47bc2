package dev.jtablegen.llvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jtablegen.llvm.HeaderText.Declaration;
import java.util.ArrayList;
import java.util.List;

/**
 * The headers that our C++ depends on. Each has the checksum of its file in LLVM 21.1.8, which
 * spares a usual run the reading, and then its {@link #digest} in each release from the oldest.
 */
enum HeaderFile {
  TARGET("Target/Target.td", 0x15ceccd1, 0xe8e15189, 0x2b3bd64a, 0x2b3bd64a, 0xdd9e7e09),
  GENERIC_OPCODES(
      "Target/GenericOpcodes.td", 0x125bcdb8, 0x9dc5fc88, 0x4599e3e9, 0x9ceb9efe, 0xe10884ea),
  OPCODE_LIST(
      "Support/TargetOpcodes.def", 0x7020d7f0, 0xb8b1197e, 0xbb1e8ef5, 0x2095ed5b, 0xe8ed9fa1),
  VALUE_TYPES("CodeGen/ValueTypes.td", 0x3c1d3825, 0x39ff9396, 0x934cf738, 0x9aec7056, 0xdf239220),
  INTRINSICS("IR/Intrinsics.td", 0x224df997, 0x7cbbd37c, 0x2234c166, 0x90d3af69, 0x91711618),
  COMBINE(
      "Target/GlobalISel/Combine.td", 0x381df9a9, 0x54034627, 0x0b0a3711, 0x870c0b3c, 0x870c0b3c),
  BANKS(
      "Target/GlobalISel/RegisterBank.td",
      0x86a4c828,
      0x3b04c2b9,
      0x3b04c2b9,
      0x3b04c2b9,
      0x3b04c2b9),
  TABLES("TableGen/SearchableTable.td", 0xef82fe9a, 0x8ca53d03, 0x8ca53d03, 0x8ca53d03, 0x8ca53d03);

  /** The classes that we read, in the files of which we do not read everything. */
  private static final List<String> CLASSES =
      List.of(
          ("HwMode HwModeSelect ValueTypeByHwMode RegInfo RegInfoByHwMode SubRegRange"
                  + " SubRegRangeByHwMode SubRegIndex ComposedSubRegIndex RegAltNameIndex Register"
                  + " RegisterClass RegisterTuples RegisterCategory DwarfRegNum DwarfRegAlias"
                  + " Instruction Predicate Target GenericInstruction Intrinsic IntrinsicProperty"
                  + " LLVMType TypeInfoGen GICombiner GICombineRule GICombineGroup"
                  + " GICombinePatFrag GIDefMatchData")
              .split(" ", 0));

  /** The classes of which we must know every kind. */
  private static final List<String> CLOSED_CLASSES =
      List.of("IntrinsicProperty", "GISpecialType", "GIBuiltinInst");

  /** The name under which it is included. */
  final String path;

  private final int checksum;

  @SuppressWarnings("ImmutableEnumChecker") // It is only read.
  private final int[] digests;

  HeaderFile(String path, int checksum, int... digests) {
    this.path = "llvm/" + path;
    this.checksum = checksum;
    this.digests = digests;
  }

  /** Whether it is LLVM 21.1.8's file, byte for byte. */
  boolean isOurs(HeaderText text) {
    return text.checksum() == checksum;
  }

  /** The releases whose header agrees with this text in all that we depend on. */
  List<Integer> releasesLike(HeaderText text) {
    int digest = isOurs(text) ? digests[Headers.OURS - Headers.OLDEST] : digest(text);
    List<Integer> releases = new ArrayList<>();
    for (int i = 0; i < digests.length; i++) {
      if (digests[i] == digest) {
        releases.add(Headers.OLDEST + i);
      }
    }
    return releases;
  }

  /** A checksum of what we depend on, which leaves out intrinsics, rules and comments. */
  int digest(HeaderText text) {
    List<String> parts = new ArrayList<>();
    if (this == OPCODE_LIST) {
      parts.addAll(text.opcodes());
    } else {
      for (Declaration declaration : text.declarations()) {
        if (isRead(declaration)) {
          parts.add(declaration.text());
        } else if (isOpcode(declaration)) {
          parts.add(declaration.name());
        }
      }
    }
    return HeaderText.checksum(String.join(" ", parts).getBytes(ISO_8859_1));
  }

  private boolean isRead(Declaration declaration) {
    return this == VALUE_TYPES
        || this == BANKS
        || this == TABLES
        || (declaration.isClass() && CLASSES.contains(declaration.name()))
        || CLOSED_CLASSES.contains(declaration.parent())
        || declaration.name().startsWith("IIT_");
  }

  private boolean isOpcode(Declaration declaration) {
    return !declaration.isClass()
        && (this == GENERIC_OPCODES
            || declaration.parent().equals(FixedOpcodes.CLASS)
            || declaration.parent().equals("GenericInstruction"));
  }
}
