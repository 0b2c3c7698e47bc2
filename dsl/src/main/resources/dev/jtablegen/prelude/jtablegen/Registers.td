// What -gen-register-info and -gen-register-bank read. The declarations follow LLVM's Target.td, so
// that a description means the same with its headers. Sizes, offsets and alignments are in bits.

#ifndef JTABLEGEN_REGISTERS_TD
#define JTABLEGEN_REGISTERS_TD

include "jtablegen/Nodes.td"
include "jtablegen/Subtargets.td"
include "jtablegen/ValueTypes.td"

// The set operators that are not also nodes.
foreach operator = ["decimate", "interleave", "sequence"] in
  def "" # operator;

// Hardware modes. Each ...ByHwMode class pairs modes with what holds in them.

class HwMode<string features, list<Predicate> predicates> {
  string Features = features;
  list<Predicate> Predicates = predicates;
}

def DefaultMode : HwMode<"", []>;

class HwModeSelect<list<HwMode> modes> {
  list<HwMode> Modes = modes;
}

class ValueTypeByHwMode<list<HwMode> modes, list<ValueType> types>
    : HwModeSelect<modes>, ValueType<0, 0> {
  list<ValueType> Objects = types;
}

class RegInfo<int size, int spillSize, int spillAlignment> {
  int RegSize = size;
  int SpillSize = spillSize;
  int SpillAlignment = spillAlignment;
}

class RegInfoByHwMode<list<HwMode> modes, list<RegInfo> sizes> : HwModeSelect<modes> {
  list<RegInfo> Objects = sizes;
}

class SubRegRange<int size, int offset = 0> {
  int Size = size;
  int Offset = offset;
}

class SubRegRangeByHwMode<list<HwMode> modes, list<SubRegRange> ranges> : HwModeSelect<modes> {
  list<SubRegRange> Objects = ranges;
}

// Sub-register indices.

// A place in a register; -1 stands for a size or an offset that is not known.
class SubRegIndex<int size, int offset = 0> {
  string Namespace = "";
  int Size = size;
  int Offset = offset;
  SubRegRangeByHwMode SubRegRanges = ?;
  // Two indices that lead here, one after the other.
  list<SubRegIndex> ComposedOf = [];
  // Indices that fill this place, side by side.
  list<SubRegIndex> CoveringSubRegIndices = [];
}

class ComposedSubRegIndex<SubRegIndex outer, SubRegIndex inner> : SubRegIndex<inner.Size> {
  let Offset = !if(!or(!lt(outer.Offset, 0), !lt(inner.Offset, 0)), -1,
                   !add(outer.Offset, inner.Offset));
  let ComposedOf = [outer, inner];
}

// Registers.

// Another way to spell registers, such as by their roles in the ABI.
class RegAltNameIndex {
  string Namespace = "";
  RegAltNameIndex FallbackRegAltNameIndex = ?;
}

def NoRegAltName : RegAltNameIndex;

class Register<string asmName, list<string> otherNames = []> {
  string Namespace = "";
  string AsmName = asmName;
  bits<16> HWEncoding = 0;
  list<string> AltNames = otherNames;
  list<RegAltNameIndex> RegAltNameIndices = [];
  list<Register> SubRegs = [];
  list<SubRegIndex> SubRegIndices = [];
  bit CoveredBySubRegs = false;
  // Registers that overlap this one, yet share no sub-register with it.
  list<Register> Aliases = [];
  list<int> DwarfNumbers = [];
  list<int> CostPerUse = [0];
  bit isConstant = false;
  bit isArtificial = false;
  // Registers are numbered by this, then by name.
  int PositionOrder = 0;
}

class RegisterWithSubRegs<string asmName, list<Register> parts> : Register<asmName> {
  let SubRegs = parts;
}

class DwarfRegNum<list<int> byFlavour> {
  list<int> DwarfNumbers = byFlavour;
}

class DwarfRegAlias<Register numbered> {
  Register DwarfAlias = numbered;
}

// The nth tuple is made of the nth register of each set, until the shortest set runs out.
class RegisterTuples<list<SubRegIndex> places, list<dag> sets, list<string> asmNames = []> {
  list<SubRegIndex> SubRegIndices = places;
  list<dag> SubRegs = sets;
  list<string> RegAsmNames = asmNames;
}

// Groups of registers.

// What an instruction can take as an operand.
class DAGOperand {
  string DecoderMethod = "";
}

class RegisterClass<string namespace, list<ValueType> types, int spillAlignment, dag members>
    : DAGOperand {
  string Namespace = namespace;
  dag MemberList = members;
  list<ValueType> RegTypes = types;
  // 0 stands for the size of the first type.
  int Size = 0;
  int Alignment = spillAlignment;
  RegInfoByHwMode RegInfos = ?;
  bit isAllocatable = true;
  int AllocationPriority = 0;
  bit GlobalPriority = false;
  int CopyCost = 1;
  list<dag> AltOrders = [];
  code AltOrderSelect = [{}];
  bit GeneratePressureSet = true;
  int Weight = ?;
  int BaseClassOrder = ?;
  bits<8> TSFlags = 0;
}

class RegisterBank<string displayName, list<RegisterClass> classes> {
  string Name = displayName;
  list<RegisterClass> RegisterClasses = classes;
}

class RegisterCategory<list<RegisterClass> classes> {
  list<RegisterClass> Classes = classes;
}

class CalleeSavedRegs<dag saved> {
  dag SaveList = saved;
  // Preserved across a call, though the callee need not save them.
  dag OtherPreserved = ?;
}

#endif
