defvar limit = 4;
class Unit<int size = 2> {
  int Size = size;
}
class Port<string label> : Unit {
  string Label = label;
  bits<2> mode;
  field bits<3> Wires = {mode, 1};
}
def ins;
multiclass Pair {
  def _in : Port<"a\t\"b\"\\ é">;
}
defm P : Pair;
def Q {
  code Body = [{go}];
  list<int> Sizes = [-1, limit];
  dag Flow = (ins:$top P_in:$p, ?);
  int Late;
  field int Same = Late;
  field int Next = !add(Late, 1);
}
