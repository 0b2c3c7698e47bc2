package dev.jtablegen.emit.java;

import static com.google.common.truth.Truth.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class JavaNamesTest {
  @ParameterizedTest
  @CsvSource({
    "VAddrDwords, VAddrDwords, VAddrDwords, vAddrDwords, V_ADDR_DWORDS",
    "MIMGInfo,    MIMGInfo,    MIMGInfo,    mimgInfo,    MIMG_INFO",
    "image.op,    image_op,    ImageOp,     imageOp,     IMAGE_OP",
    "2d,          _2d,         _2d,         _2d,         _2D",
    "class,       class_,      Class,       class_,      CLASS",
    "string,      string,      String_,     string,      STRING",
    "'',          __,          __,          __,          __",
  })
  void everySpellingIsLegal(
      String name, String asWritten, String type, String member, String constant) {
    assertThat(JavaNames.identifier(name)).isEqualTo(asWritten);
    assertThat(JavaNames.upperCamel(name)).isEqualTo(type);
    assertThat(JavaNames.lowerCamel(name)).isEqualTo(member);
    assertThat(JavaNames.upperSnake(name)).isEqualTo(constant);
  }

  @Test
  void aScopeNumbersRepeats() {
    JavaNames scope = new JavaNames("a");

    assertThat(Stream.of("a", "a_3", "a", "A").map(scope::claim).toList())
        .containsExactly("a_2", "a_3", "a_4", "A")
        .inOrder();
    assertThat(JavaNames.ofTypes("Row").claim("ROW")).isEqualTo("ROW_2");
  }
}
