// A small target that has one of everything.
include "llvm/Target/Target.td"

def ChipInstrInfo : InstrInfo;
def Chip : Target { let InstructionSet = ChipInstrInfo; }
def Wide : HwMode<"+wide", []>;

let Namespace = "Chip" in {
  def lo : SubRegIndex<16>;
  def hi : SubRegIndex<16, 16>;
  foreach i = 0...3 in def sub#i : SubRegIndex<32, !mul(i, 32)>;
  def abi : RegAltNameIndex;

  foreach i = 0...7 in {
    def L#i : Register<"v"#i#".l"> { let HWEncoding = i; }
    def H#i : Register<"v"#i#".h"> { let isArtificial = true; }
    def V#i : RegisterWithSubRegs<"v"#i, [!cast<Register>("L"#i), !cast<Register>("H"#i)]>,
              DwarfRegNum<[!add(100, i), i]> {
      let SubRegIndices = [lo, hi];
      let CoveredBySubRegs = true;
      let HWEncoding = !add(256, i);
    }
    def S#i : Register<"s"#i, [!if(!eq(i, 7), "sp", "")]> {
      let RegAltNameIndices = [abi];
      let HWEncoding = i;
      let CostPerUse = [!if(!lt(i, 4), 0, 1), 2];
    }
  }
  def ZERO : Register<"zero"> { let isConstant = true; let HWEncoding = 128; }
  def CARRY : Register<"flags">;
  def FLAGS : Register<"flags">, DwarfRegAlias<V0> { let Aliases = [CARRY]; }
}

def VReg16 : RegisterClass<"Chip", [i16], 16, (sequence "L%u", 0, 7)>;
def VReg32 : RegisterClass<"Chip", [i32, f32], 32, (sequence "V%u", 0, 7)> {
  let AltOrders = [(decimate VReg32, 2)];
  let AltOrderSelect = [{ return Rev; }];
  let BaseClassOrder = 1;
}
def SReg32 : RegisterClass<"Chip", [i32], 32, (rotl (sequence "S%u", 0, 7), 2)>;
def Low : RegisterClass<"Chip", [i32], 32, (trunc VReg32, 4)>;
def Source : RegisterClass<"Chip", [i32], 32, (add VReg32, SReg32, ZERO)> {
  let isAllocatable = false;
}
def Mask : RegisterClass<"Chip", [ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>], 32,
                         (add FLAGS)> {
  let RegInfos = RegInfoByHwMode<[DefaultMode, Wide], [RegInfo<32, 32, 32>, RegInfo<64, 64, 64>]>;
  let CopyCost = -1;
}

class Runs<string prefix, int width, int stride> : RegisterTuples<
    !foreach(i, !range(width), !cast<SubRegIndex>("sub"#i)),
    !foreach(i, !range(width), (decimate (shl (sequence !toupper(prefix)#"%u", 0, 7), i), stride)),
    !foreach(i, !range(0, !sub(9, width), stride), prefix#"["#i#":"#!add(i, width, -1)#"]")>;

def SPairs : Runs<"s", 2, 2>;
def SQuads : Runs<"s", 4, 4>;
def VPairs : Runs<"v", 2, 1>;
def VQuads : Runs<"v", 4, 1>;
def VGaps : RegisterTuples<[sub0, sub1], [(add VReg32), (rotl VReg32, 5)]>;

def SReg64 : RegisterClass<"Chip", [i64], 32, (add SPairs)>;
def SReg128 : RegisterClass<"Chip", [v4i32], 32, (add SQuads)>;
def VReg64 : RegisterClass<"Chip", [i64], 32, (add VPairs)> { let AllocationPriority = 3; }
def VGap64 : RegisterClass<"Chip", [i64], 32, (add VGaps)>;
def VReg128 : RegisterClass<"Chip", [v4i32], 32, (add VQuads)>;

def Scalar : RegisterBank<"scalar", [SReg64, SReg128]>;
def Vector : RegisterBank<"vector", [VReg32, VReg64, VReg128]>;
def Call : CalleeSavedRegs<(add S5, S4, V2)>;
