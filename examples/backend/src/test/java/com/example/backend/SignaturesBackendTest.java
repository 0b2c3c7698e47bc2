package com.example.backend;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.Description;
import dev.jtablegen.Descriptions;
import dev.jtablegen.Scope;
import dev.jtablegen.backend.host.Generation;
import dev.jtablegen.backend.host.MemoryOutput;
import dev.jtablegen.backend.host.Request;
import dev.jtablegen.target.Target;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class SignaturesBackendTest {
  static final class Toy implements Description {
    @Override
    public void describe(Scope td) {
      var toy = Target.of(td, "Toy");
      toy.instruction("SUB").out("dst").in("a", "b");
      toy.instruction("HALT");
    }
  }

  @Test
  void listsTheOperands() throws IOException {
    MemoryOutput output = new MemoryOutput();
    Generation generation = new Generation("Toy.java", Descriptions.evaluate(new Toy()), List.of());

    assertThat(generation.run(Request.text(new SignaturesBackend(), output))).isEmpty();
    assertThat(output.text()).isEqualTo("SUB out:dst in:a in:b\nHALT\n");
  }
}
