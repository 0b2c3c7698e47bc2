package com.example.warp;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class MainTest {
  @Test
  void printsRowsWithNoLibraryOnTheClassPath() throws Exception {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Path classes = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Process run =
        new ProcessBuilder(java.toString(), "-cp", classes.toString(), Main.class.getName())
            .redirectErrorStream(true)
            .start();

    String output = new String(run.getInputStream().readAllBytes(), UTF_8);

    assertThat(output.lines().toList())
        .containsAtLeast(
            "0x40: load Row[opcode=64, geom=m16n16k16, frag=a], store null",
            "0x43: load null, store Row[opcode=67, geom=m16n16k16]",
            "0x46: load Row[opcode=70, geom=m8n8k32, frag=c], store null",
            "0xff: load null, store null",
            "m8n8k32.b: Row[opcode=69, geom=m8n8k32, frag=b]",
            "Row[dimensions=1, operands=[vaddr_x], totalWords=1, needs=[images]]",
            "Row[dimensions=2, operands=[vaddr_x, vaddr_y], totalWords=2, needs=[images]]",
            "Row[dimensions=3, operands=[vaddr_x, vaddr_y, vaddr_z], totalWords=4,"
                + " needs=[images, volumes]]",
            "s[4:7] ends in s[6:7]")
        .inOrder();
    assertThat(run.waitFor()).isEqualTo(0);
  }
}
