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

/** {@code -gen-codec}. */
@AutoService(Backend.class)
public final class CodecBackend extends BuiltInBackend {
  public CodecBackend() {
    super("gen-codec", "Generate an encoder and a decoder of machine code, as Java", Language.JAVA);
  }

  @Override
  public Set<String> options() {
    return MachineCode.OPTIONS;
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return MachineCode.isCalledFor(records);
  }

  @Override
  public boolean readsHistory() {
    return true;
  }

  @Override
  public void run(Job job) {
    Machine.of(job).checkInstructions();
    Codec codec = new Codec(job);
    Gates gates = new Gates(codec);
    Frames frames = new Frames(codec);
    frames.writeHolder();
    frames.writeDecoder(DecoderTables.write(codec, gates));
    frames.writeEncoder(EncoderTables.write(codec, gates));
    gates.write();
    InstInfoClass.write(codec);
    ShrinkerClass.write(codec);
  }
}
