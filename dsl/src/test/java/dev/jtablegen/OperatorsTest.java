package dev.jtablegen;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.Td.INT;
import static dev.jtablegen.Td.UNSET;
import static dev.jtablegen.Td.add;
import static dev.jtablegen.Td.and;
import static dev.jtablegen.Td.arg;
import static dev.jtablegen.Td.binary;
import static dev.jtablegen.Td.bitsOf;
import static dev.jtablegen.Td.bitsType;
import static dev.jtablegen.Td.code;
import static dev.jtablegen.Td.cond;
import static dev.jtablegen.Td.dag;
import static dev.jtablegen.Td.dagOf;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.intList;
import static dev.jtablegen.Td.integer;
import static dev.jtablegen.Td.list;
import static dev.jtablegen.Td.listFrom;
import static dev.jtablegen.Td.listType;
import static dev.jtablegen.Td.lit;
import static dev.jtablegen.Td.mul;
import static dev.jtablegen.Td.or;
import static dev.jtablegen.Td.paste;
import static dev.jtablegen.Td.range;
import static dev.jtablegen.Td.rec;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.repeat;
import static dev.jtablegen.Td.span;
import static dev.jtablegen.Td.strconcat;
import static dev.jtablegen.Td.string;
import static dev.jtablegen.Td.subst;
import static dev.jtablegen.Td.switchOn;
import static dev.jtablegen.Td.when;
import static dev.jtablegen.Td.xor;
import static dev.jtablegen.Twins.assertSameRecords;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.jtablegen.syntax.Operator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each phrase is evaluated twice: half way in a class, and fully in a def. */
class OperatorsTest {
  private static final RecClass REG = recordClass("Reg");
  private static final IntField ID = integer("id");
  private static final Def R0 = def("r0");
  private static final Def R1 = def("r1");
  private static final IntField N = integer("n");
  private static final StrField S = string("s");
  private static final IntListField NS = intList("ns");
  private static final DagField D = dag("d");
  private static final RecField R = rec(REG, "r");

  static Stream<Arguments> numbers() {
    return Stream.of(
        arguments("!sub(!add(n, 1), !mul(n, !div(n, 2)))", N.add(1).sub(N.mul(N.div(2)))),
        arguments("!add(1, n, !mul(n, 2, 3))", add(1, N, mul(N, 2, 3))),
        arguments("!xor(!or(!and(n, 3), 8), n)", N.and(3).or(8).xor(N)),
        arguments("!and(n, !or(n, 1, 2), !xor(n, 1, 2))", and(N, or(N, 1, 2), xor(N, 1, 2))),
        arguments("!srl(!sra(!shl(n, 62), 1), !logtwo(n))", N.shl(62).sra(1).srl(N.log2())),
        arguments("!and(!eq(n, 6), !not(!ne(n, 6)))", N.eq(6).and(N.ne(6).not())),
        arguments(
            "{!lt(n, 1), !le(n, 6), !gt(n, n), !ge(n, 2), 0b01}",
            bitsOf(N.lt(1), N.le(6), N.gt(N), N.ge(2), binary("01"))),
        arguments("!cast<bits<4>>(n){3...1}", N.cast(bitsType(4)).bits(3, 1)),
        arguments("0b0110{0, 2...1}", binary("0110").select(0, span(2, 1))),
        arguments("!if(n, 1, !if(r.id, 2, 3))", when(N, 1).when(R.get(ID), 2).otherwise(3)),
        arguments("!cond(!lt(n, 0): s, true: \"b\")", cond(N.lt(0), S).otherwise("b")),
        arguments("!cond(!lt(n, 0): 1, n: 2)", cond(N.lt(0), 1).when(N, 2).orError()));
  }

  static Stream<Arguments> strings() {
    return Stream.of(
        arguments("s # n # r # \"!\"", S.paste(N, R, "!")),
        arguments("!strconcat(s, \"-\", s)", S.concat("-", S)),
        arguments("!strconcat(\"<\", s)", strconcat("<", S)),
        arguments("!tolower(!toupper(!substr(s, 1, 2)))", S.substr(1, 2).toUpper().toLower()),
        arguments("!substr(s, !find(s, \"a\", 1))", S.substr(S.find("a", 1))),
        arguments("!subst(\"a\", \"o\", s)", S.replace("a", "o")),
        arguments("!match(s, \"^l.*d$\")", S.match("^l.*d$")),
        arguments("!ne(!find(s, \"oa\"), -1)", S.contains("oa")),
        arguments("!eq(!find(s, \"oa\"), 0)", S.startsWith("oa")),
        arguments("!or(!empty(s), !lt(s, \"m\"))", S.isEmpty().or(S.lt("m"))),
        arguments("!repr(ns)", NS.repr()),
        arguments("[{ return \"x\"; }]", code(" return \"x\"; ")));
  }

  static Stream<Arguments> lists() {
    return Stream.of(
        arguments("!sort(x, ns, !sub(n, x))", NS.sortedBy("x", x -> N.sub(x))),
        arguments("!filter(x, ns, !gt(x, 1))", NS.filter("x", x -> x.gt(1))),
        arguments("!foreach(x, ns, s # x)", NS.map("x", x -> S.paste(x))),
        arguments("!foldl(0, ns, a, x, !add(a, x))", NS.fold(0, "a", "x", (a, x) -> a.add(x))),
        arguments(
            "!foldl(ns, ns, a, x, !listconcat(a, [x]))",
            NS.fold(NS, "a", "x", (a, x) -> a.concat(list(x)))),
        arguments("ns # [4]", NS.paste(List.of(4))),
        arguments("!listremove(!tail(ns), [3])", NS.tail().without(list(3))),
        arguments("!listflatten([ns, !range(ns)])", list(NS, NS.indices()).flatten()),
        arguments("!listsplat(!head(ns), !size(ns))", repeat(NS.head(), NS.size())),
        arguments("!interleave(!range(1, n, 2), \", \")", range(1, N, 2).join(", ")),
        arguments("ns[1]", NS.get(1)),
        arguments("ns[1,]", NS.slice(1)),
        arguments("ns[2...1, 0]", NS.slice(span(2, 1), 0)),
        arguments("ns[!range(2)]", NS.slice(range(2))),
        arguments("[r, r1]<Reg>", listFrom(REG, List.of(R, R1))),
        arguments("[]<list<int>>", list(listType(INT))));
  }

  static Stream<Arguments> recordsAndDags() {
    return Stream.of(
        arguments("!cast<Reg>(\"r\" # r.id)", REG.named(paste("r", R.get(ID)))),
        arguments("!exists<Reg>(s)", REG.exists(S)),
        arguments("!instances<Reg>(\"1\")", REG.instances("1")),
        arguments("!and(!isa<Reg>(r), !initialized(r))", R.isa(REG).and(R.isSet())),
        arguments("!eq(!subst(r1, r0, r), r0)", subst(R1, R0, R).eq(R0)),
        arguments("Reg<n>.id", REG.of(N).get(ID)),
        arguments("(r:$op n:$a, $b, \"c\")", R.as("op").of(N.as("a"), arg("b"), "c")),
        arguments("!con(d, (r0 n))", D.concat(R0.of(N))),
        arguments("!getdagopname(!setdagopname(d, s))", D.withOperatorName(S).operatorName()),
        arguments(
            "!switch(n, 1: d, 6: (r0), (r1))",
            switchOn(N).when(1, D).when(6, R0.of()).otherwise(R1.of())),
        arguments("!dag(r, ns, ?)", dagOf(R, NS, UNSET)),
        arguments("!setdagop(d, !getdagop<Reg>(d))", D.withOperator(D.operator(REG))),
        arguments("!setdagarg(d, \"x\", !size(d))", D.withArg("x", D.size())),
        arguments("!setdagname(d, 1, !getdagname(d, 0))", D.withArgName(1, D.argName(0))),
        arguments("!getdagarg<Reg>(d, \"x\")", D.arg(REG, "x")),
        arguments("!foreach(x, d, !subst(r1, r0, x))", D.map("x", x -> subst(R1, R0, x))));
  }

  /** Each gives the methods of its type to an expression that had none, and adds no operator. */
  static Stream<Arguments> changesOfJavaType() {
    return Stream.of(
        arguments("!add(n, 1)", N.asAny().asInt().add(1)),
        arguments("!and(!eq(n, 6), true)", N.eq(6).asAny().asBit().and(lit(true))),
        arguments("0b0110{2...1}", binary("0110").asAny().asBits().bits(2, 1)),
        arguments("!toupper(s)", S.asAny().asStr().toUpper()),
        arguments("!getdagname(d, 0)", D.asAny().asDag().argName(0)),
        arguments("r.id", R.asAny().asRec().get(ID)),
        arguments("!add(!head(ns), 1)", NS.asAny().asIntList().head().add(1)),
        arguments("!xor([true][0], true)", list(true).asAny().asBitList().get(0).xor(lit(true))),
        arguments("!head([0b01]){0}", list(binary("01")).asAny().asBitsList().head().bit(0)),
        arguments("!toupper(!head([s]))", list(S).asAny().asStrList().head().toUpper()),
        arguments("!getdagname(!head([d]), 0)", list(D).asAny().asDagList().head().argName(0)),
        arguments("!head([r]).id", list(R).asAny().asRecList().head().get(ID)),
        arguments("!size(!head([ns]))", list(NS).asAny().asAnyList().head().asIntList().size()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource({"numbers", "strings", "lists", "recordsAndDags", "changesOfJavaType"})
  void meansWhatItsTwinDoes(String phrase, Expr expression) {
    assertSameRecords(
        """
        class Reg<int id_> { int id = id_; }
        def r0 : Reg<0>;
        def r1 : Reg<1>;
        class Phrase<int n, string s, list<int> ns, dag d, Reg r> { dag value = (r0 0, %s); }
        def Result : Phrase<6, "load", [1, 2, 3], (r0 r1:$x, r0), r1>;
        """
            .formatted(phrase),
        td -> {
          td.recordClass(REG, ID);
          td.def(R0, REG.of(0));
          td.def(R1, REG.of(1));
          var holder =
              td.recordClass(
                  "Phrase",
                  c -> {
                    List.<Field<?>>of(N, S, NS, D, R).forEach(c::param);
                    c.field(dag("value"), R0.of(0, expression));
                  });
          td.def("Result", holder.of(6, "load", List.of(1, 2, 3), R0.of(R1.as("x"), R0), R1));
        });
  }

  @Test
  void everyOperatorHasAPhrase() {
    String phrases =
        Stream.of(numbers(), strings(), lists(), recordsAndDags())
            .flatMap(group -> group.map(row -> row.get()[0]))
            .toList()
            .toString();

    for (Operator operator : Operator.values()) {
      assertThat(phrases).containsMatch(operator.spelling() + "[(<]");
    }
  }
}
