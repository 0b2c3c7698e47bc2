// Each kind of column, key and lookup.
include "llvm/Target/Target.td"
include "llvm/TableGen/SearchableTable.td"
def Ember : Target;

let Namespace = "Ember", OutOperandList = (outs), InOperandList = (ins) in
  foreach name = ["LOAD", "STORE", "SWAP"] in def "" # name : Instruction;
let TargetPrefix = "ember" in
  foreach name = ["load", "store", "swap"] in def int_ember_ # name : Intrinsic<[]>;

class Port<string label, bits<4> number> { string Label = label; bits<4> Number = number; }
def Near : Port<"NEAR", 1>;
def Far : Port<"FAR", 8>;
def Ports : GenericEnum { let FilterClass = "Port"; let NameField = "Label"; let ValueField = "Number"; }

class Access<string text, bits<12> address, Port port, list<int> stages> {
  Instruction Opcode = !cast<Instruction>(!toupper(text));
  Intrinsic Call = !cast<Intrinsic>("int_ember_" # text);
  string Text = text;
  bits<12> Address = address;
  Port Via = port;
  bit Writes = !ne(text, "load");
  list<int> Stages = stages;
  int Cycles = !sub(!size(stages), 2);
}
def : Access<"load", 0x010, Near, [1]>;
def : Access<"store", 0x7c0, Far, [1, 2]>;
def : Access<"swap", 0x011, Far, [1, 2, 3]>;
def Accesses : GenericTable {
  let FilterClass = "Access";
  let Fields = ["Opcode", "Call", "Text", "Address", "Via", "Writes", "Stages", "Cycles"];
  string TypeOf_Via = "Ports";
  let PrimaryKey = ["Address"];
  let PrimaryKeyName = "findByAddress";
  let PrimaryKeyEarlyOut = true;
}
let Table = Accesses in {
  def findByText : SearchIndex { let Key = ["Text"]; }
  def findByOpcode : SearchIndex { let Key = ["Opcode"]; }
  def findByCall : SearchIndex { let Key = ["Call"]; let EarlyOut = true; }
  def findByPortAndAddress : SearchIndex { let Key = ["Via", "Address"]; }
}

class Slot<bits<3> number> { bits<3> Number = number; bits<2> Group = !srl(number, 1); code Hook = [{ idle }]; }
foreach number = 0...5 in def : Slot<number>;
def Slots : GenericTable {
  let FilterClass = "Slot";
  let Fields = ["Number", "Hook"];
  string TypeOf_Hook = "code";
  let PrimaryKey = ["Number"];
  let PrimaryKeyName = "findSlot";
}
def SlotGroups : GenericTable {
  let FilterClass = "Slot";
  let Fields = ["Group", "Number"];
  let PrimaryKey = ["Group"];
  let PrimaryKeyName = "findGroup";
  let PrimaryKeyReturnRange = true;
}

class Barrier<string name, bits<4> encoding> : SearchableTable {
  let SearchableFields = ["Name", "Encoding"];
  let EnumValueField = "Encoding";
  string Name = name;
  bits<4> Encoding = encoding;
}
def : Barrier<"inner", 3>;
def : Barrier<"outer", 12>;
