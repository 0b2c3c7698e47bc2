package com.example.riscv.compiler;

import static com.example.riscv.RiscVOpcodes.G_MUL;
import static com.example.riscv.RiscVOpcodes.G_SUB;
import static com.example.riscv.RiscVSelectionIr.ICMP_EQ;

import com.example.ir.Value;
import com.example.riscv.RiscVDecoder;
import com.example.riscv.RiscVFeatures;
import com.example.riscv.RiscVInst;
import com.example.riscv.RiscVPrinter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/**
 * Prints the IR and the code of a factorial. Given a new file's name, it writes a program there
 * too.
 */
public final class Main {
  private static final RiscVFeatures FEATURES = RiscVFeatures.of(RiscVFeatures.Processor.RV64GC);

  private Main() {}

  public static void main(String[] arguments) throws IOException {
    System.out.println(factorial().listing() + "\n");
    System.out.print(listing(Compiler.compile(factorial(), FEATURES)));
    if (arguments.length > 0) {
      var main = new Builder("main", 0);
      Function ofTen = main.returning(main.call(factorial(), main.constant(10)));
      Path file = Path.of(arguments[0]);
      Files.write(file, Linux.executable(List.of(ofTen), FEATURES), StandardOpenOption.CREATE_NEW);
      file.toFile().setExecutable(true);
    }
  }

  static Function factorial() {
    var f = new Builder("factorial", 1);
    List<Value> last =
        f.loop(
            List.of(f.parameter(0), f.constant(1)),
            v -> f.compare(ICMP_EQ, v.get(0), f.constant(0)),
            v -> {
              Value product = f.apply(G_MUL, v.get(1), v.get(0));
              return List.of(f.apply(G_SUB, v.get(0), 1), product);
            });
    return f.returning(last.get(1));
  }

  static String listing(byte[] code) {
    var decoder = new RiscVDecoder();
    var printer = new RiscVPrinter();
    var inst = new RiscVInst();
    var text = new StringBuilder();
    for (int at = 0; at < code.length; ) {
      at += decoder.decode(code, at, inst);
      printer.print(inst, text).append('\n');
    }
    return text.toString();
  }
}
