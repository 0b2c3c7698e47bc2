// What is newer than LLVM 21.
def newer_op;
class Newer<int n> {
  list<int> Needs = [2];
  string Text = !switch(n, 1: "one", 2: "two", "many");
  int Maybe = !add(!switch(n, 1: 5, ?), 1);
  bits<4> Low = 0;
  dag Named = !setdagopname((newer_op 1), Text);
  string OpName = !getdagopname(Named);
  let append Needs = !sort(x, [n, 9, 0], !sub(0, x));
}
let append Needs = [3], Low{1...0} = 2 in
let prepend Text = "a" in
def NewerDef : Newer<1> { let prepend Needs = [1]; }
