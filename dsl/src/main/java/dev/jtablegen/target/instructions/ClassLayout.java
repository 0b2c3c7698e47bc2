package dev.jtablegen.target.instructions;

import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.bits;
import static dev.jtablegen.Td.named;
import static dev.jtablegen.Td.recordClass;

import dev.jtablegen.Body;
import dev.jtablegen.Dag;
import dev.jtablegen.Extension;
import dev.jtablegen.Field;
import dev.jtablegen.Instance;
import dev.jtablegen.RecClass;
import dev.jtablegen.Setting;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.Type;
import dev.jtablegen.target.adoption.Existing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A class of instructions, such as RISC-V's {@code RVInstR}, that serves as a format.
 *
 * <p>Such a class takes the operands and the text as parameters, which each target names and orders
 * in its own way. We tell those by the fields that they reach, and fill them from the instruction.
 * The others, and the fields of bits, are the user's to fill.
 */
public final class ClassLayout implements Layout {
  /** The fields that the instruction's own calls and selection rules stand for. */
  private static final Set<String> REPLACED = Set.of("AsmString", "Pattern");

  private static final Set<Type.Kind> BITS = Set.of(Type.Kind.BIT, Type.Kind.BITS);

  private record Given(Location call, Object value) {}

  private final Extension extension;
  private final ClassRecord type;
  private final Map<String, Given> given;

  private ClassLayout(Extension extension, ClassRecord type, Map<String, Given> given) {
    this.extension = extension;
    this.type = type;
    this.given = given;
  }

  /** Checks that the class is one of instructions. */
  public static ClassLayout of(Extension extension, RecClass wanted) {
    Optional<ClassRecord> type = extension.peek(wanted);
    if (type.isEmpty() || !type.get().isSubclassOf("Instruction")) {
      String reason =
          type.map(other -> "the class is not one of instructions" + Existing.butOf(other))
              .orElse("no class has that name yet");
      throw extension.failure(Drawing.BAD_FORMAT, wanted.name(), reason);
    }
    return new ClassLayout(extension, type.get(), Map.of());
  }

  /** The parent of an instruction that has these operands. */
  Instance parent(Dag results, Dag inputs) {
    List<Setting> arguments = new ArrayList<>();
    for (ClassRecord.Parameter parameter : type.parameters()) {
      String name = parameter.simpleName();
      Given own = given.get(name);
      if (own != null) {
        extension.at(own.call(), () -> arguments.add(named(name, own.value())));
      } else if (!parameter.hasDefault()) {
        arguments.add(named(name, implied(parameter, results, inputs)));
      }
    }
    return recordClass(type.name()).of(arguments.toArray());
  }

  /** Sets the fields of bits that were given a number, or an operand of another name. */
  void fill(Body body) {
    given.forEach(
        (name, own) -> {
          if (type.parameters().stream().noneMatch(each -> each.simpleName().equals(name))) {
            extension.at(own.call(), () -> fill(body, name, own.value()));
          }
        });
  }

  private void fill(Body body, String field, Object value) {
    Type held = type.fields().get(type.indexOf(field)).type();
    Function<String, Field<?>> alike =
        name -> held.kind() == Type.Kind.BIT ? bit(name) : bits(held.width(), name);
    if (value instanceof String operand) {
      body.field(alike.apply(operand));
      body.let(alike.apply(field), alike.apply(operand));
    } else {
      body.let(alike.apply(field), value);
    }
  }

  private Object implied(ClassRecord.Parameter parameter, Dag results, Dag inputs) {
    Set<String> reached = fieldsReachedBy(parameter);
    Type.Kind kind = parameter.type().kind();
    if (kind == Type.Kind.DAG && reached.contains("OutOperandList")) {
      return results;
    } else if (kind == Type.Kind.DAG && reached.contains("InOperandList")) {
      return inputs;
    } else if (kind == Type.Kind.STRING && REPLACED.containsAll(reached)) {
      return "";
    } else if (kind == Type.Kind.LIST && REPLACED.containsAll(reached)) {
      return List.of();
    }
    String reason = "'%s %s' needs a value; call with(\"%2$s\", ...)";
    throw problem(reason.formatted(parameter.type(), parameter.simpleName())).toException();
  }

  private Set<String> fieldsReachedBy(ClassRecord.Parameter parameter) {
    Pattern mention = Pattern.compile("\\b" + Pattern.quote(parameter.name()) + "\\b");
    return type.fields().stream()
        .map(field -> field.name())
        .filter(field -> mention.matcher(type.get(field).toString()).find())
        .collect(Collectors.toSet());
  }

  /** A parameter takes the name of an operand as a string. */
  @Override
  public ClassLayout with(String name, Object value) {
    List<String> left =
        Stream.concat(
                type.parameters().stream().map(ClassRecord.Parameter::simpleName),
                type.fields().stream()
                    .filter(field -> BITS.contains(field.type().kind()))
                    .map(field -> field.name()))
            .filter(each -> !given.containsKey(each))
            .toList();
    if (!left.contains(name)) {
      throw problem("no parameter or field '" + name + "' is left to fill")
          .suggesting(name, left)
          .toException();
    }
    Map<String, Given> more = new LinkedHashMap<>(given);
    more.put(name, new Given(extension.here(), value));
    return new ClassLayout(extension, type, more);
  }

  private Diagnostic problem(String reason) {
    return Drawing.BAD_FORMAT.at(extension.here(), type.name(), reason);
  }
}
