package dev.jtablegen.generate.codec;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.generate.MachineCode;
import dev.jtablegen.generate.MachineCodeBackend;
import dev.jtablegen.generate.codec.typed.AssemblerClass;
import dev.jtablegen.generate.codec.typed.TypedMethods;
import dev.jtablegen.generate.codec.typed.VisitorClass;
import dev.jtablegen.generate.codec.words.Codec;
import dev.jtablegen.model.RecordSet;

/** {@code -gen-assembler}. */
@AutoService(Backend.class)
public final class AssemblerBackend extends MachineCodeBackend {
  public AssemblerBackend() {
    super("gen-assembler", "Generate a typed assembler and a visitor, as Java");
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return MachineCode.callsForMethods(records);
  }

  @Override
  protected void generate(Job job) {
    Codec codec = new Codec(job);
    TypedMethods methods = new TypedMethods(codec);
    methods.writeOperandTypes();
    new Frames(codec).writeCodeWriter();
    new AssemblerClass(codec, methods).write();
    new VisitorClass(codec, methods).write();
  }
}
