package dev.jtablegen.generate.operands;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.emit.Resources;
import dev.jtablegen.emit.cpp.CppNames;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.target.TargetDef;

/**
 * {@code -gen-operand-helpers}. The template holds all the logic, over a table for each kind. What
 * is written for a kind is that table, and a line under each name that llvm-tblgen calls.
 */
@AutoService(Backend.class)
public final class OperandHelpersBackend extends BuiltInBackend {
  public OperandHelpersBackend() {
    super(
        "gen-operand-helpers",
        "Generate the C++ that LLVM's emitter, disassembler, printer and matcher call",
        Language.TEXT);
  }

  @Override
  public void run(Job job) {
    Machine machine = Machine.of(job);
    TargetDef target = machine.target();
    KindTables tables = new KindTables(machine);
    KindMethods methods = new KindMethods(machine.instructions().describedKinds());
    RegisterDecoders registers = new RegisterDecoders(machine);
    new CppWriter(job)
        .banner("Operand helpers")
        .bind("target", CppNames.stem(target.def(), target.name()))
        .with("kinds", tables::writeKinds)
        .with("printedNames", tables::writePrintedNames)
        .with("allNames", tables::writeAllNames)
        .with(
            "decoders",
            out -> {
              registers.writeClasses(out);
              methods.writeDecoders(out);
            })
        .with("implied", registers::writeImplied)
        .with("encoders", methods::writeEncoders)
        .with("printers", methods::writePrinters)
        .with("predicates", methods::writePredicates)
        .with("parsers", methods::writeParsers)
        .with("mismatches", methods::writeMismatches)
        .print(Resources.text(OperandHelpersBackend.class, "helpers.inc.template"));
  }
}
