package dev.jtablegen.generate.codec;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.generate.MachineCode;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.model.RecordSet;
import java.util.Set;

/** {@code -gen-assembler}. */
@AutoService(Backend.class)
public final class AssemblerBackend extends BuiltInBackend {
  public AssemblerBackend() {
    super("gen-assembler", "Generate a typed assembler and a visitor, as Java", Language.JAVA);
  }

  @Override
  public Set<String> options() {
    return MachineCode.OPTIONS;
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return MachineCode.callsForMethods(records);
  }

  @Override
  public boolean readsHistory() {
    return true;
  }

  @Override
  public void run(Job job) {
    Machine.of(job).checkInstructions();
    Codec codec = new Codec(job);
    TypedMethods methods = new TypedMethods(codec);
    methods.types.write();
    new Frames(codec).writeCodeWriter();
    new AssemblerClass(codec, methods).write();
    new VisitorClass(codec, methods).write();
  }
}
