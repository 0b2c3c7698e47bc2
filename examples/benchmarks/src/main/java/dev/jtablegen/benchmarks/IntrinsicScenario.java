package dev.jtablegen.benchmarks;

import dev.jtablegen.benchmarks.Scenario.Code;
import dev.jtablegen.benchmarks.Scenario.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lookup of LLVM's intrinsics by name, against the one in LLVM's library. */
final class IntrinsicScenario {
  private static final Pattern NAME = Pattern.compile("(?m)^  \"(llvm\\..*)\\\\0\"$");

  private IntrinsicScenario() {}

  static Scenario of(Path llvmPrefix) throws IOException {
    Random random = new Random(1);
    List<String> names = new ArrayList<>();
    List<String> misspelt = new ArrayList<>();
    Matcher found =
        NAME.matcher(Files.readString(llvmPrefix.resolve("include/llvm/IR/IntrinsicImpl.inc")));
    while (found.find()) {
      String name = found.group(1);
      names.addAll(List.of(name, name + ".v4f32.i64"));
      int at = random.nextInt("llvm.".length(), name.length());
      misspelt.add(name.substring(0, at) + "Q" + name.substring(at + 1));
    }
    Code lookup =
        new Code(
            "return Intrinsics.lookup(key0[i]);", "return Intrinsic::lookupIntrinsicID(key0[i]);");
    return new Scenario(
        "intrinsics",
        "include \"llvm/IR/Intrinsics.td\"\n",
        List.of(),
        "-gen-intrinsic-impl",
        List.of(Scenario.Part.TEXT),
        new Code("", "#include \"llvm/IR/Intrinsics.h\"\n"),
        "Intrinsics.lookup(\"llvm.abs.i32\");",
        List.of(
            new Query("plain and mangled names", lookup, generated -> names, 2),
            new Query("misspelt names", lookup, generated -> misspelt, 2)));
  }
}
