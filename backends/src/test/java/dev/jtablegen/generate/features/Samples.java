package dev.jtablegen.generate.features;

/** The start of the descriptions in these tests. It is one line, so that theirs start at 2. */
final class Samples {
  static final String TARGET =
      """
      include "llvm/Target/Target.td"
      def WarpISA : InstrInfo;
      def Warp : Target { let InstructionSet = WarpISA; }
      def Gen2 : SubtargetFeature<"gen2", "Gen2", "true", "Second generation">;
      def Dot : SubtargetFeature<"dot", "HasDot", "true", "Dot products", [Gen2]>;
      def Wide : SubtargetFeature<"wide-2.0", "Wide", "true", "Wide */ loads">;
      def IsGen2 : Predicate<"Subtarget->isGen2()">, AssemblerPredicate<(all_of Gen2)>;
      def IsGen1 : Predicate<"!Subtarget->isGen2()">, AssemblerPredicate<(all_of (not Gen2))>;
      def HasDot : Predicate<"Subtarget->hasDot()">, AssemblerPredicate<(all_of Dot)>;
      def HasWide : Predicate<"Subtarget->hasWide()">;
      def Small : Predicate<"optimizesForSize(MF)">;
      class Op : Instruction { let OutOperandList = (outs); let InOperandList = (ins); }
      """
              .replace('\n', ' ')
          + "\n";

  private Samples() {}
}
