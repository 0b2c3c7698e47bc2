include "llvm/TableGen/SearchableTable.td"

class Opcode<bits<8> encoding> {
  bits<8> Encoding = encoding;
  string Mnemonic = !tolower(NAME);
}

include "Arithmetic.td"

def Opcodes : GenericTable {
  let FilterClass = "Opcode";
  let Fields = ["Encoding", "Mnemonic"];
  let PrimaryKey = ["Encoding"];
  let PrimaryKeyName = "findOpcode";
}
