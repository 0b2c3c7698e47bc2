package com.example.backend;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.Td.integer;

import dev.jtablegen.Description;
import dev.jtablegen.Descriptions;
import dev.jtablegen.Scope;
import dev.jtablegen.backend.host.Generation;
import dev.jtablegen.backend.host.MemoryOutput;
import dev.jtablegen.backend.host.Request;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.model.RecordSet;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ErrorCodesBackendTest {
  static final class Codes implements Description {
    @Override
    public void describe(Scope td) {
      var code = td.recordClass("ErrorCode", integer("number"));
      td.def("DENIED", code.of(13));
      td.def("MISSING", code.of(2));
    }
  }

  @Test
  void listsTheCodesByNumber() throws IOException {
    RecordSet records = Descriptions.evaluate(new Codes());
    MemoryOutput output = new MemoryOutput();
    Request request = Request.text(new ErrorCodesBackend(), output);
    List<Diagnostic> reported = new Generation("Codes.java", records, List.of()).run(request);

    assertThat(reported).isEmpty();
    assertThat(output.text()).isEqualTo("#define MISSING 2\n#define DENIED 13\n");
  }
}
