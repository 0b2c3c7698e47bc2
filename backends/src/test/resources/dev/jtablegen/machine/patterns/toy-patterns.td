// Right patterns for the small machine, with each kind of node, fragment and constraint.
def : Pat<(plus Gpr:$a, Gpr:$b), (ADD $a, $b)>;
def : Pat<(plus Gpr:$a, small:$n), (ADDI $a, small:$n)>;
def : Pat<(minus Gpr:$a, minus_small:$n), (ADDI $a, minus_small:$n)>;
def : Pat<(times Gpr:$a, Gpr:$b), (DOT $a, $b)>, Requires<[HasDot2]>;
def : Pat<(extend_from Gpr:$a, i32), (WIDEN $a)>;

def negative : PatFrags<(ops node:$x), [(minus 0, node:$x), (times node:$x, -1)]>;
def Twice : OutPatFrag<(ops node:$x), (ADD $x, $x)>;
def : Pat<(negative Gpr:$a), (NEG $a)>;
def : Pat<(times (negative Gpr:$a), 2), (NEG (Twice $a))>;
def : Pat<(null_frag Gpr:$a, 1, 2), (NEG $a)>;

def fetch_byte : PatFrag<(ops node:$p), (fetch node:$p)> { let IsLoad = true; let MemoryVT = i8; }
def : Pat<(Word (fetch_byte address:$p)), (LOAD address:$p)>;
def : Pat<(put Gpr:$a, Gpr:$p), (STORE $a, $p, 0)>;

def : Pat<(fplus f32:$a, f32:$b), (FADD $a, $b)>;
def : Pat<(fplus f32:$a, (fplus f32:$b, f32:$b)), (FADD $a, (FADD $b, $b, 1), 0)>;
def : Pat<(int_toy_mix Gpr:$a, Fpr:$b), (MIX $a, $b)>;

def : Pat<(first_lane Vec:$a), (LANE $a)>;
def : Pat<(low_half v4f32:$a), (VHALF $a)>;
def : Pat<(to_float v4i32:$a), (VMOVE $a)>;
def : Pat<(float_bits v2i64:$a), (VMOVE $a)>;
def : Pat<(float_lanes), (VZERO)>;
def recast : Unary<"ISD::BITCAST", []>;
def : Pat<(v4i32 (recast v4f32:$a)), (v4i32 Vec:$a)>;

def SUBF : Op<(outs Gpr:$d), (ins Gpr:$b, Gpr:$a), [(set Gpr:$d, (minus Gpr:$a, Gpr:$b))]> {
  let Defs = [Flag];
}
