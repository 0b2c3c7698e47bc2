package dev.jtablegen.generate.codec;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.generate.MachineCodeBackend;
import dev.jtablegen.generate.codec.steps.DecoderTables;
import dev.jtablegen.generate.codec.steps.EncoderTables;
import dev.jtablegen.generate.codec.steps.Gates;
import dev.jtablegen.generate.codec.typed.ShrinkerClass;
import dev.jtablegen.generate.codec.words.Codec;

/** {@code -gen-codec}. */
@AutoService(Backend.class)
public final class CodecBackend extends MachineCodeBackend {
  public CodecBackend() {
    super("gen-codec", "Generate an encoder and a decoder of machine code, as Java");
  }

  @Override
  protected void generate(Job job) {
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
