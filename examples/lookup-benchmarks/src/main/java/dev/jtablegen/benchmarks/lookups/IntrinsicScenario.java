package dev.jtablegen.benchmarks.lookups;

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

  /** The "hits" are every name, plain and mangled; the "misses" have a letter changed. */
  static Scenario of(Path llvm) throws IOException {
    Random random = new Random(1);
    List<String> names = new ArrayList<>();
    List<String> misspelt = new ArrayList<>();
    Matcher found =
        NAME.matcher(Files.readString(llvm.resolve("include/llvm/IR/IntrinsicImpl.inc")));
    while (found.find()) {
      String name = found.group(1);
      names.addAll(List.of(name, name + ".v4f32.i64"));
      int at = random.nextInt("llvm.".length(), name.length());
      misspelt.add(name.substring(0, at) + "Q" + name.substring(at + 1));
    }
    return new Scenario(
        "intrinsic names",
        "include \"llvm/IR/Intrinsics.td\"\n",
        "-gen-intrinsic-impl",
        List.of(Scenario.Part.TEXT),
        "return Intrinsics.lookup(key0[i]);",
        "#include \"llvm/IR/Intrinsics.h\"\n",
        "Intrinsic::lookupIntrinsicID(key0[i])",
        names,
        misspelt);
  }
}
