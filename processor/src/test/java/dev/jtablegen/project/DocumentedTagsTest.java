package dev.jtablegen.project;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static com.tngtech.archunit.core.domain.JavaModifier.STATIC;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import dev.jtablegen.diagnostics.Problem;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class DocumentedTagsTest {
  private static final Pattern ROW = Pattern.compile("(?m)^\\| *`([a-z0-9`, -]+)` *\\|.*\\w");

  @Test
  void theManualExplainsEveryTag() throws IOException, IllegalAccessException {
    Set<String> tags = new TreeSet<>();
    for (JavaClass type : Product.Classes.ALL) {
      for (JavaField field : type.getFields()) {
        if (field.getModifiers().contains(STATIC)
            && field.getRawType().isAssignableTo(Problem.class)) {
          Field constant = field.reflect();
          constant.setAccessible(true);
          tags.add(((Problem) constant.get(null)).tag());
        }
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
