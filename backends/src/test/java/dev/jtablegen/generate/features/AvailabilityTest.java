package dev.jtablegen.generate.features;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.generate.availability.AvailabilityBackend;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class AvailabilityTest {
  private static final String TD =
      Samples.TARGET
          + """
          def : ProcessorModel<"w1", NoSchedModel, []>;
          def : ProcessorModel<"w2", NoSchedModel, [Gen2]>;
          def : ProcessorModel<"w10", NoSchedModel, [Dot], [Wide]>;
          def Odd : Predicate<"Subtarget->hasWide() || is(\\"</script>\\")">;
          def Either : Predicate<"x || !x">;
          def ADD : Op, Requires<[Either]>;
          let DecoderNamespace = "New" in def MAD : Op, Requires<[IsGen2, Odd]>;
          """;

  private static String print(String format, String td) {
    return BackendTester.of(new AvailabilityBackend()).option("format", format).text(td);
  }

  @Test
  void text() {
    assertThat(print("text", TD))
        .isEqualTo(
            """
        ADD [Either]
          yes: w1 w2 w10
        MAD [IsGen2, Odd] in New
          yes: w10
          no: w1
          unknown, depends on is("</script>"): w2
        """);
  }

  @Test
  void json() {
    assertThat(print("json", TD))
        .isEqualTo(
            """
        {"target":"Warp",
        "processors":[
        {"name":"w1","features":[],"tuneFeatures":[]},
        {"name":"w2","features":["gen2"],"tuneFeatures":[]},
        {"name":"w10","features":["dot","gen2"],"tuneFeatures":["wide-2.0"]}],
        "instructions":[
        {"name":"ADD","decoderNamespace":"","predicates":["Either"],"yes":["w1","w2","w10"],"no":[],"unknown":{}},
        {"name":"MAD","decoderNamespace":"New","predicates":["IsGen2","Odd"],"yes":["w10"],"no":["w1"],"unknown":{"w2":"is(\\"</script>\\")"}}]}
        """);
  }

  @Test
  void refusesAnUnknownFormat() {
    assertThat(
            BackendTester.of(new AvailabilityBackend())
                .option("format", "xml")
                .diagnostics(TD)
                .get(0)
                .tag())
        .isEqualTo("unknown-format");
  }

  @Test
  @Tag("external")
  void pageSearchesFiltersAndScrolls(@TempDir Path folder) throws Exception {
    String page = print("html", TD + "foreach i = 0...4999 in def OLD#i : Op, Requires<[IsGen1]>;");
    String user =
        """
        <script>
        const seen = [];
        const look = () => seen.push(byId("count").textContent + ": " + document.querySelector("#rows .name").textContent);
        const enter = (id, value) => { byId(id).value = value; byId(id).dispatchEvent(new Event("input")); look(); };
        look();
        byId("scroller").scrollTop = 2000;
        byId("scroller").dispatchEvent(new Event("scroll"));
        look();
        enter("search", "isgen1 ld499");
        enter("search", "");
        enter("processor", "w10");
        enter("namespace", "New");
        document.querySelector("#rows .row").click();
        seen.push(byId("details").lastChild.previousSibling.textContent);
        document.body.textContent = "[[" + seen.join("|") + "]]";
        </script>
        """;
    Path dom = folder.resolve("dom.html");
    Process browser =
        new ProcessBuilder(
                "chromium",
                "--headless",
                "--no-sandbox",
                "--disable-background-networking",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                Files.writeString(folder.resolve("page.html"), page + user).toUri().toString())
            .redirectOutput(dom.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      assertThat(browser.waitFor(1, TimeUnit.MINUTES)).isTrue();
    } finally {
      browser.destroy();
    }
    String shown = Files.readString(dom);
    assertThat(shown.substring(shown.indexOf("[[") + 2, shown.indexOf("]]")).split("\\|", 0))
        .asList()
        .containsExactly(
            "5,002 of 5,002 instructions: ADD",
            "5,002 of 5,002 instructions: OLD98",
            "11 of 5,002 instructions: OLD499",
            "5,002 of 5,002 instructions: ADD",
            "2 of 5,002 instructions: ADD",
            "1 of 5,002 instructions: MAD",
            "unknown, depends on is(\"&lt;/script&gt;\"): w2")
        .inOrder();
  }
}
