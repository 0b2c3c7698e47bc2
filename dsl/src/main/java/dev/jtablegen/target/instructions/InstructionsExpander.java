package dev.jtablegen.target.instructions;

import static dev.jtablegen.Td.def;

import dev.jtablegen.Expander;
import dev.jtablegen.Extension;
import dev.jtablegen.Scope;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.target.Format;
import dev.jtablegen.target.Immediate;
import dev.jtablegen.target.Instruction;
import dev.jtablegen.target.Instructions;
import dev.jtablegen.target.Instructions.Operands;
import dev.jtablegen.target.Kind;
import dev.jtablegen.target.Target;
import java.lang.reflect.Field;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes the calls that an {@link Instructions} annotation stands for. */
public final class InstructionsExpander implements Expander<Instructions> {
  private static final Problem BAD_INSTRUCTIONS =
      Problem.error("bad-instructions", "cannot declare these instructions: %s");
  private static final Set<Class<?>> NUMBERS =
      Set.of(byte.class, short.class, int.class, long.class);

  @Override
  public void expand(Instructions given, Class<?> type, Scope td) {
    Extension extension = td.extension();
    if (!type.isEnum()) {
      throw extension.failure(BAD_INSTRUCTIONS, "@Instructions belongs on an enum");
    }
    Target target = Target.of(td, given.target());
    // What the constants share is read here, so that its mistakes are reported once.
    Drawing format = given.format().isEmpty() ? null : Drawing.parse(extension, given.format());
    Map<Operands, Kind> kinds = new HashMap<>();
    Stream.of(given.out(), given.in())
        .flatMap(Stream::of)
        .forEach(operands -> kinds.put(operands, kindOf(operands, target)));
    for (Object constant : type.getEnumConstants()) {
      Enum<?> member = (Enum<?>) constant;
      extension.at(
          extension.locate(DeclarationSite.of(type).member(member.name())),
          () -> {
            Instruction instruction = target.instruction(member.name());
            describe(instruction, given, kinds::get);
            instruction.assembly((AssemblyText.spell(member) + " " + given.assembly()).strip());
            if (format != null) {
              instruction.encoding(filled(target.format(given.format()), format.fields(), member));
            }
          });
    }
  }

  private static void describe(
      Instruction instruction, Instructions given, Function<Operands, Kind> kinds) {
    for (Operands results : given.out()) {
      if (results.alsoRead()) {
        List.of(results.names()).forEach(name -> instruction.inOut(kinds.apply(results), name));
      } else {
        instruction.out(kinds.apply(results), results.names());
      }
    }
    for (Operands inputs : given.in()) {
      instruction.in(kinds.apply(inputs), inputs.names());
    }
    List.of(given.reads()).forEach(register -> instruction.reads(def(register)));
    List.of(given.writes()).forEach(register -> instruction.writes(def(register)));
    List.of(given.with()).forEach(trait -> give(instruction, trait));
  }

  private static Kind kindOf(Operands given, Target target) {
    if (Collections.frequency(
            List.of(!given.kind().isEmpty(), given.signed() != 0, given.unsigned() != 0), true)
        != 1) {
      throw target
          .scope()
          .extension()
          .failure(
              BAD_INSTRUCTIONS,
              List.of(given.names()) + " must have one of kind, signed and unsigned");
    } else if (!given.kind().isEmpty()) {
      return () -> def(given.kind());
    }
    Immediate kind =
        given.signed() != 0 ? target.signed(given.signed()) : target.unsigned(given.unsigned());
    kind = kind.multipleOf(given.multipleOf()).except(given.except());
    return given.pcRelative() ? kind.pcRelative() : kind;
  }

  private static Format filled(Format format, Set<String> fields, Enum<?> member) {
    Format filled = format;
    for (Field field : member.getDeclaringClass().getDeclaredFields()) {
      if (fields.contains(field.getName()) && NUMBERS.contains(field.getType())) {
        field.setAccessible(true);
        try {
          filled = filled.with(field.getName(), field.getLong(member));
        } catch (IllegalAccessException e) {
          throw new LinkageError(e.getMessage(), e);
        }
      }
    }
    return filled;
  }

  private static Instruction give(Instruction instruction, Instructions.Trait trait) {
    return switch (trait) {
      case COMMUTATIVE -> instruction.commutative();
      case MAY_LOAD -> instruction.mayLoad();
      case MAY_STORE -> instruction.mayStore();
      case HAS_SIDE_EFFECTS -> instruction.hasSideEffects();
      case CONVERGENT -> instruction.convergent();
      case TERMINATOR -> instruction.terminator();
      case BRANCH -> instruction.branch();
      case INDIRECT_BRANCH -> instruction.indirectBranch();
      case BARRIER -> instruction.barrier();
      case CALL -> instruction.call();
      case RETURNS -> instruction.returns();
      case PSEUDO -> instruction.pseudo();
    };
  }
}
