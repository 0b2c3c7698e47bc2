package dev.jtablegen.project;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.jtablegen.diagnostics.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocumentedTagsTest {
  private static final Pattern ROW = Pattern.compile("(?m)^\\| *`([a-z0-9`, -]+)` *\\|.*\\w");

  @Test
  void theManualExplainsEveryTag() throws IOException {
    Set<String> tags = new TreeSet<>();
    for (JavaClass type : Product.Classes.ALL) {
      if (type.isEnum() && type.isAssignableTo(Problem.class)) {
        Stream.ofNullable(type.reflect().getEnumConstants())
            .flatMap(Stream::of)
            .forEach(problem -> tags.add(((Problem) problem).tag()));
      }
    }
    assertThat(tags).containsAtLeast("missing-field", "unknown-flag");
    for (Path page : Product.pages()) {
      ROW.matcher(Files.readString(page))
          .results()
          .forEach(row -> tags.removeAll(Set.of(row.group(1).split("`, *`"))));
    }
    assertWithMessage("tags with no row in a table of docs/").that(tags).isEmpty();
  }
}
