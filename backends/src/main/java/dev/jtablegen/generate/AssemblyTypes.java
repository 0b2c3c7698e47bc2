package dev.jtablegen.generate;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.TargetTypes;

/** The public types that {@code -gen-assembly} writes, on which other generated code builds. */
public enum AssemblyTypes {
  PRINTER("Printer"),
  PARSER("Parser"),
  /** What LLVM leaves to C++. Each has a constant {@code RAW}, and may have no methods. */
  PRINTER_HOOKS("PrinterHooks"),
  PARSER_HOOKS("ParserHooks"),
  /** This one is written by {@code -gen-text-assembler}. */
  TEXT_ASSEMBLER("TextAssembler");

  private final String suffix;

  AssemblyTypes(String suffix) {
    this.suffix = suffix;
  }

  /** What follows the target's name. */
  public String suffix() {
    return suffix;
  }

  public ClassName in(Job job) {
    return TargetTypes.named(job, suffix);
  }
}
