def IADD : Opcode<0x60>;
def ISUB : Opcode<0x64>;
def IMUL : Opcode<0x68>;
