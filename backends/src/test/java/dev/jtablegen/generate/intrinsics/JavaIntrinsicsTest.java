package dev.jtablegen.generate.intrinsics;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.GeneratedJava;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class JavaIntrinsicsTest {
  private static final String TYPE = "p.Intrinsics";

  private final BackendTester backend = BackendTester.of(new IntrinsicImplBackend());
  private final Path folder;

  JavaIntrinsicsTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void knowsTheIdsNamesAndFactsOfEachIntrinsic() {
    GeneratedJava java = GeneratedJava.compile(folder, backend.java("p", Samples.TD));

    assertThat(java.constant(TYPE + "$Ids", "WARP_LANE_ID")).isEqualTo(5);
    assertThat(java.call(TYPE, "lookup", "llvm.warp.lane_id")).isEqualTo(5);
    assertThat(java.call(TYPE, "lookup", "llvm.warp.lane_id.i32")).isEqualTo(0);
    assertThat(java.call(TYPE, "lookup", "llvm.copy.p0.i64")).isEqualTo(1);
    assertThat(java.call(TYPE, "lookup", "llvm.copy.inline.p0")).isEqualTo(2);
    assertThat(java.call(TYPE, "forClangBuiltin", "warp", "__builtin_lane")).isEqualTo(5);
    assertThat(java.call(TYPE, "forClangBuiltin", "weft", "__builtin_lane")).isEqualTo(7);
    assertThat(java.call(TYPE, "forClangBuiltin", "weft", "__builtin_trap")).isEqualTo(3);
    assertThat(java.call(TYPE, "forMsBuiltin", "weft", "__lane")).isEqualTo(0);
    assertThat(String.valueOf(java.call(TYPE, "info", 5)))
        .isEqualTo(
            "Info[id=5, name=llvm.warp.lane_id,"
                + " results=[Type[kind=FIXED, name=i32, overload=-1, number=0, element=null]],"
                + " parameters=[], isVarArg=false,"
                + " memory=Memory[arguments=NONE, inaccessible=NONE, errno=NONE, other=NONE],"
                + " attributes=[NO_UNWIND],"
                + " argumentAttributes=[ArgumentAttribute[parameter=-1, kind=RANGE, value=0, end=64]],"
                + " clangBuiltin=__builtin_lane, msBuiltin=__lane]");
    assertThat(String.valueOf(java.call(TYPE, "info", 4)))
        .contains(
            "parameters=[Type[kind=POINTERS_TO_ELEMENT, name=, overload=0, number=0, element=null],"
                + " Type[kind=ANY_FLOAT, name=, overload=1, number=0, element=null],"
                + " Type[kind=SAME, name=, overload=1, number=0, element=null],"
                + " Type[kind=SAME_WIDTH, name=, overload=0, number=0,"
                + " element=Type[kind=FIXED, name=i1, overload=-1, number=0, element=null]],"
                + " Type[kind=ONE_NTH, name=, overload=0, number=3, element=null]], isVarArg=true,"
                + " memory=Memory[arguments=READ, inaccessible=READ, errno=READ, other=READ],"
                + " attributes=[NO_UNWIND, CONVERGENT, COMMUTATIVE]");
  }

  @Test
  void aChosenPrefixKeepsItsIdsAndThoseOfNoTarget() {
    backend.option("intrinsic-prefix", "weft");
    GeneratedJava java = GeneratedJava.compile(folder, backend.java("p", Samples.TD));

    assertThat(java.call("p.WeftIntrinsics", "lookup", "llvm.weft.lane")).isEqualTo(7);
    assertThat(java.call("p.WeftIntrinsics", "lookup", "llvm.trap")).isEqualTo(3);
    assertThat(java.call("p.WeftIntrinsics", "lookup", "llvm.warp.lane_id")).isEqualTo(0);
    assertThat(java.call("p.WeftIntrinsics", "contains", 5)).isEqualTo(false);
  }

  @Test
  void withNoIntrinsicsNothingIsFound() {
    GeneratedJava java =
        GeneratedJava.compile(folder, backend.java("p", "include \"llvm/IR/Intrinsics.td\""));

    assertThat(java.call(TYPE, "lookup", "llvm.a.b")).isEqualTo(0);
    assertThat(java.call(TYPE, "lookup", "")).isEqualTo(0);
  }

  @Test
  void theLookupFollowsItsRuleOnRandomNames() {
    Random random = new Random(6);
    TreeMap<String, Boolean> overloaded = new TreeMap<>();
    StringBuilder td = new StringBuilder("include \"llvm/IR/Intrinsics.td\"\n");
    for (int i = 0; i < 150; i++) {
      String name = name(random, List.of("a", "ab", "b", "a-b", "é"), 4);
      boolean any = random.nextBoolean();
      if (overloaded.putIfAbsent(name, any) == null) {
        td.append(
            "def int_n%d : Intrinsic<[llvm_%s_ty], [], [], \"%s\">;\n"
                .formatted(i, any ? "any" : "i8", name));
      }
    }
    GeneratedJava java = GeneratedJava.compile(folder, backend.java("p", td.toString()));

    for (int i = 0; i < 20_000; i++) {
      String name = name(random, List.of("a", "ab", "b", "a-b", "é", "i8", "a-"), 6);
      assertWithMessage(name)
          .that(java.call(TYPE, "lookup", name))
          .isEqualTo(idOf(name, overloaded));
    }
  }

  /** Drops parts until some name starts with the rest, which must then be a whole name. */
  private static int idOf(String name, TreeMap<String, Boolean> overloaded) {
    String stem = name;
    while (overloaded.subMap(stem, stem + Character.MAX_VALUE).isEmpty()) {
      stem = stem.substring(0, stem.lastIndexOf('.'));
    }
    Boolean isOverloaded = overloaded.get(stem);
    boolean isFound = isOverloaded != null && (isOverloaded || stem.equals(name));
    return isFound ? overloaded.headMap(stem).size() + 1 : 0;
  }

  private static String name(Random random, List<String> parts, int most) {
    return IntStream.rangeClosed(0, random.nextInt(most))
        .mapToObj(i -> parts.get(random.nextInt(parts.size())))
        .collect(joining(".", "llvm.", ""));
  }
}
