package dev.jtablegen.machine.assembly;

import dev.jtablegen.backend.Job;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.instructions.Trait;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** How a target is written in assembly. Reading it reports nothing; the checks do. */
public final class Assembly {
  private final RecordSet records;
  private final Optional<TargetDef> target;
  private final List<SyntaxVariant> variants = new ArrayList<>();
  private final List<Instruction> written = new ArrayList<>();
  private final List<InstructionAlias> aliases = new ArrayList<>();
  private final Map<SyntaxVariant, Syntax> syntaxes = new ConcurrentHashMap<>();

  private Assembly(Job job) {
    records = job.records();
    Instructions instructions = Instructions.of(job);
    for (Instruction instruction : instructions.ofTarget()) {
      if (!instruction.is(Trait.CODEGEN_ONLY)) {
        written.add(instruction);
      }
    }
    target = TargetDef.find(records);
    for (DefRecord def : listed("AssemblyParserVariants")) {
      variants.add(SyntaxVariant.of(def));
    }
    if (variants.isEmpty()) {
      variants.add(SyntaxVariant.DEFAULT);
    }
    target
        .flatMap(it -> it.stating("CommentDelimiter").findString("CommentDelimiter"))
        .ifPresent(start -> variants.replaceAll(variant -> variant.commentingWith(start)));
    for (DefRecord def : records.instancesAsDefined("InstAlias")) {
      aliases.add(new InstructionAlias(def, instructions));
    }
  }

  public static Assembly of(Job job) {
    return job.shared(Assembly.class, Assembly::new);
  }

  /** At least one. */
  public List<SyntaxVariant> variants() {
    return Collections.unmodifiableList(variants);
  }

  /** The texts in the first variant. */
  public Syntax syntax() {
    return syntax(variants.get(0));
  }

  public Syntax syntax(SyntaxVariant variant) {
    return syntaxes.computeIfAbsent(
        variant,
        key -> new Syntax(key, written, aliases, records.instancesAsDefined("MnemonicAlias")));
  }

  /**
   * Every alias as it is stated, with those that cannot be read. {@link Syntax} has their forms.
   */
  public List<InstructionAlias> statedAliases() {
    return Collections.unmodifiableList(aliases);
  }

  public RegisterNames registerNames() {
    return new RegisterNames(
        target.flatMap(it -> it.stating("PrintedRegisterNames").findDef("PrintedRegisterNames")));
  }

  /** Whether a name must lead to one register, as it must unless C++ chooses among several. */
  public boolean needsUniqueRegisterNames() {
    return listed("AssemblyParsers").stream()
        .allMatch(
            parser ->
                (!parser.has("ShouldEmitMatchRegisterName")
                        || parser.isTrue("ShouldEmitMatchRegisterName"))
                    && !parser.isTrue("AllowDuplicateRegisterNames"));
  }

  /** Whether the same holds for a register's other names. */
  public boolean needsUniqueOtherNames() {
    return listed("AssemblyParsers").stream()
        .anyMatch(parser -> parser.isTrue("ShouldEmitMatchRegisterAltName"));
  }

  private List<DefRecord> listed(String field) {
    return target
        .map(TargetDef::def)
        .filter(def -> def.has(field))
        .map(def -> def.getDefs(field))
        .orElse(List.of());
  }
}
