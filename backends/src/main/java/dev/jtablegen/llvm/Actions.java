package dev.jtablegen.llvm;

import java.util.List;
import java.util.Set;

/** The actions of llvm-tblgen, and their options. */
public final class Actions {
  /** Those whose C++ we write too, as LLVM 21 wants it. */
  private static final Set<String> SHARED =
      Set.of(
          "gen-global-isel-combiner",
          "gen-intrinsic-enums",
          "gen-intrinsic-impl",
          "gen-register-bank",
          "gen-register-info",
          "gen-searchable-tables");

  /** The actions of llvm-tblgen 19 to 22 that have no backend here. */
  public static final List<String> HANDED_ON =
      List.of(
          "gen-arm-target-def",
          "gen-asm-matcher",
          "gen-asm-writer",
          "gen-attrs",
          "gen-automata",
          "gen-callingconv",
          "gen-compress-inst-emitter",
          "gen-ctags",
          "gen-dag-isel",
          "gen-dfa-packetizer",
          "gen-directive-decl",
          "gen-directive-impl",
          "gen-disassembler",
          "gen-dxil-operation",
          "gen-emitter",
          "gen-exegesis",
          "gen-fast-isel",
          "gen-global-isel",
          "gen-instr-docs",
          "gen-instr-info",
          "gen-macro-fusion-pred",
          "gen-opt-parser-defs",
          "gen-opt-rst",
          "gen-pseudo-lowering",
          "gen-riscv-target-def",
          "gen-runtime-libcalls",
          "gen-sd-node-info",
          "gen-subtarget",
          "gen-target-features",
          "gen-target-library-info",
          "gen-vt",
          "gen-x86-fold-tables",
          "gen-x86-instr-mapping",
          "gen-x86-mnemonic-tables",
          "print-enums");

  /** Their options whose value may be the next word. */
  private static final Set<String> VALUED_OPTIONS =
      Set.of(
          "asmparsernum",
          "asmwriternum",
          "class",
          "gisel-coverage-file",
          "match-prefix",
          "sdnode-namespace",
          "suppress-per-hwmode-duplicates");

  /** Their switches. Any other flag is passed on too if it follows the action. */
  private static final Set<String> SWITCHES =
      Set.of(
          "ignore-fully-defined-operands",
          "ignore-non-decodable-operands",
          "instr-info-expand-mi-operand-info",
          "instrument-coverage",
          "instrument-gisel-coverage",
          "large-decoder-table",
          "omit-comments",
          "optimize-match-table",
          "specialize-decoders-per-bitwidth",
          "use-fn-table-in-decode-to-mcinst",
          "warn-on-skipped-nodes",
          "warn-on-skipped-patterns");

  private Actions() {}

  /** Whether our C++ for an action serves only one release. */
  public static boolean isTiedToRelease(String action) {
    return SHARED.contains(action);
  }

  /** Whether it is an option of one of {@link #HANDED_ON}. */
  public static boolean isOption(String name) {
    return takesValue(name) || SWITCHES.contains(name);
  }

  public static boolean takesValue(String option) {
    return VALUED_OPTIONS.contains(option);
  }
}
