// Each statement and operator, and names that Java does not allow.
deftype Row = list<int>;
class Node;
def op : Node;
def other : Node;
def bare;
def default : Node;
def "a.b" : Node;
def 8bit : Node;
def INT : Node;
def Everything : Node;
class default { int default = 1; }
defvar Grid = [[1, 2], [3]];
defvar Prefix = "p";

class Numbers<int n, bits<4> b, bit flag = true> {
  int sums = !add(!sub(n, 1), !mul(2, n, 3), !div(9, n), !shl(1, n), !sra(n, 1), !srl(n, 1), !logtwo(n));
  bit logic = !and(!or(flag, false), !not(!xor(flag, b{0})), !eq(flag, true));
  list<bit> order = [!lt(n, 1), !le(1, n), !gt(n, b), !ge(n, true), !ne(n, 0x10)];
  bits<6> joined = {b{3, 0}, b{2-1}, 0b01};
  field bits<8> open;
  let open{7, 1...0} = {1, 0, ?};
  list<int> values = [0xFFFFFFFF, 010, -9223372036854775808, 0xFFFFFFFFFFFFFFFF, 4294967296];
  int chosen = !cond(!eq(n, 1): 5, flag: 6, true: !if(flag, 1, !if(n, 2, 3)));
  int total = !cond(!gt(n, 0): 1);
  assert !gt(n, 0), "positive";
}
def N : Numbers<2, flag = false, b = 0b1010>;

class Texts<string self, string td = "t\t\"\\u0041 é"> {
  defvar new = self # td # 1 # word #;
  string cut = !substr(!toupper(!tolower(new)), !find(new, "t"), !size(self));
  string swapped = !subst("a", "b", !strconcat(NAME, self, Prefix # self));
  list<bit> tests = [!empty(self), !match(self, "^a"), !lt("a", self), !initialized(td)];
  string shown = !repr(op) # !cast<string>(op) # !interleave([1, 2], self);
  code block = [{
	if (a) { "b\n" """ }  
  \u0041 é \
  }];
  code line = [{ $x */ }];
}
def T : Texts<"abc">;

class Lists<Row xs, list<list<int>> grid> {
  list<int> slices = xs[1...0, 0] # xs[0,] # xs[!range(xs)] # [xs[!sub(2, 1)], !head(xs)] # !tail(xs);
  list<int> flat = !listremove(!listflatten(grid), !listconcat([1], []<int>, !listsplat(3, 2)));
  list<int> sizes = !foreach(row, grid, !size(!filter(x, row, !gt(x, 1))));
  int sum = !foldl(0, grid, sum0, row, !foldl(sum0, row, sum1, x, !add(sum1, x)));
  list<int> doubled = !foldl([]<int>, !range(0, 4, 2), acc, x, acc # [x, x]);
  string text = !foldl("", xs, acc, x, "same");
  list<int> ones = !foreach(x, xs, 1);
}
def L : Lists<[1, 2], Grid>;

class Dags<dag d, string name> {
  dag joined = !con(d, (op 1:$one, $two, ?, "s", [1], (? other)), !dag(op, [1], ["x"]));
  dag rooted = (op:$root d);
  dag changed = !setdagname(!setdagarg(!setdagop(d, other), 0, 5), 0, "n");
  dag mapped = !foreach(leaf, d, !subst(other, op, leaf));
  Node head = !getdagop<Node>(d);
  dag again = (!getdagop(d) !getdagarg<Node>(d, "a"), !getdagname(d, 0), !size(d), !empty(d));
  list<bit> found = [!exists<Node>(name), !isa<Node>(!cast<Node>(name))];
  list<Node> odd = [default, 8bit, INT, Everything] # !instances<Node>("^o");
}
def D : Dags<(op other:$a), "a.b">;

class Sized<int size> { int Size = size; int size2 = size; bits<4> Mask = 0; }
class Twice<Sized from> : Sized<2> { string ret = from.Size # ""; }
class Once<int size2 = 1> : Sized<Sized<size2>.size2> { int ret = Sized<1>.Size; }
class Tag { bit Tagged = 1; }

multiclass Base<int n> { def _base : Sized<n>; }
multiclass Pair<int n, string suffix = "_x"> : Base<n> {
  defvar next = !add(n, 1);
  def "" : Sized<n>;
  def NAME # suffix : Twice<!cast<Sized>(NAME)>;
  if !gt(n, 1) then def _big : Sized<next>; else { def _small : Once; }
  defm : Base<next>;
}
defset list<Sized> All = {
  let Size = 3, Mask<1-0> = 0b10 in def First : Sized<0>;
  let Size = 4 in defvar Leaked = 7;
  foreach i = {1...2, 5} in defm P#i : Pair<i>, Tag;
}
let Unused<0> = 1, Unknown = "x" in {}
foreach i = Grid in foreach i = i in def : Sized<i>;
def Last { list<Sized> all = All; Sized made = P2_big; int leaked = Leaked; dag me = (bare); }
assert !eq(Leaked, 7), "leaks";
