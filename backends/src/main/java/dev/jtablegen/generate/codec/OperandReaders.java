package dev.jtablegen.generate.codec;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;
import static dev.jtablegen.emit.java.JavaMembers.staticMethod;
import static dev.jtablegen.generate.codec.WordCode.hex;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import dev.jtablegen.emit.java.Tables;
import dev.jtablegen.generate.CodecTypes;
import dev.jtablegen.generate.Hooks;
import dev.jtablegen.machine.encoding.Coding;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.encoding.OperandField;
import dev.jtablegen.machine.encoding.RegisterCodes;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.registers.Register;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Spells the code that fills a holder with the operands of a word, and returns their count. An
 * operand that the word does not hold is a raw 0, as nothing says what it is.
 */
final class OperandReaders {
  /** Where the registers of a field start in the pool, and how many codes they span. */
  private record RegisterTable(int start, int length) {}

  final Hooks hooks;

  private final Codec codec;
  private final String decoder;
  private final Hooks.Role ofOperand;
  private final Hooks.Role ofUnlisted;
  private final Hooks.Role ofInstruction;
  private final ValueTests tests = new ValueTests();
  private final Pool registers = new Pool();
  private final Map<RegisterCodes, RegisterTable> registerTables = new HashMap<>();

  OperandReaders(Codec codec) {
    this.codec = codec;
    decoder = codec.type(CodecTypes.DECODER).simpleName();
    hooks =
        new Hooks(
            codec.job,
            codec.type(CodecTypes.DECODER_HOOKS),
            "What the description leaves to hand-written code in decoding.");
    ofOperand =
        new Hooks.Role(
            "Adds the operand that a field holds, or all its parts, or returns false.",
            BOOLEAN,
            ParameterSpec.builder(LONG, "field").build(),
            name -> CodeBlock.of("inst.addRaw(field);\nreturn true;\n"));
    ofUnlisted =
        new Hooks.Role(
            "Adds a register whose field names no member of its class, or returns false. It is"
                + " asked only about a word that is otherwise no instruction.",
            ofOperand.result(),
            ofOperand.parameters().get(0),
            ofOperand.raw());
    ofInstruction =
        new Hooks.Role(
            "Adds all the operands that a word holds, or returns false.",
            BOOLEAN,
            ParameterSpec.builder(codec.isWide() ? long[].class : long.class, "word").build(),
            name -> CodeBlock.of("inst.count = inst.offered;\nreturn true;\n"));
  }

  String layoutOf(Encoding encoding) {
    return new Layout(encoding).spell();
  }

  /** Adds what the layouts use. */
  void addTo(Tables tables) {
    tests.addTo(tables);
    tables.add("REGISTERS", "For each class, the register of each code, or 0.", registers.ints());
    tables.spec.addMethod(
        staticMethod(INT, "register")
            .addParameter(INT, "start")
            .addParameter(INT, "length")
            .addParameter(LONG, "code")
            .addStatement("return code >= 0 && code < length ? REGISTERS[start + (int) code] : 0")
            .build());
  }

  private RegisterTable tableOf(RegisterCodes codes) {
    List<Integer> ids = new ArrayList<>();
    for (Map.Entry<Long, Register> entry : codes.byCode().entrySet()) {
      while (ids.size() <= entry.getKey()) {
        ids.add(0);
      }
      ids.set(entry.getKey().intValue(), entry.getValue().id());
    }
    return new RegisterTable(registers.startOf(ids), ids.size());
  }

  /** The code for one encoding. */
  private final class Layout {
    private final Encoding encoding;
    private final List<Operand> operands;
    private final StringBuilder code = new StringBuilder();

    Layout(Encoding encoding) {
      this.encoding = encoding;
      operands = encoding.instruction().flatOperands();
    }

    String spell() {
      for (int part = 0; part * Long.BYTES < encoding.size(); part++) {
        if (part > 0) {
          line("long word" + part + " = inst.word[" + part + "]");
        }
        long soft = WordCode.part(encoding.softBits().and(encoding.allBits()), part);
        if (soft != 0) {
          long should = WordCode.part(encoding.opcode(), part) & soft;
          line("inst.isSoftFail |= (word" + part + " & " + hex(soft) + ") != " + hex(should));
        }
      }
      boolean[] isRead = new boolean[operands.size()];
      for (Operand operand : operands) {
        for (OperandField field : encoding.fields()) {
          if (field.operand().position() == operand.position()) {
            read(field);
            field.operand().flat().forEach(part -> isRead[part.position()] = true);
          }
        }
        fillIn(operand, isRead);
      }
      finish();
      return code.toString();
    }

    /** Gives an operand without a field its value, and compares tied ones that both have one. */
    private void fillIn(Operand operand, boolean[] isRead) {
      int own = operand.position();
      int other = encoding.instruction().tiedTo(operand).map(Operand::position).orElse(own);
      if (other >= own) {
        if (!isRead[own] && (other == own || encoding.fieldOf(operand).isEmpty())) {
          line("inst.putRaw(" + own + ", 0)");
        }
      } else if (isRead[own] && isRead[other]) {
        if (encoding.decoderMethod().isEmpty()) {
          refuseIf(
              ("inst.operands[" + own + "] != inst.operands[" + other + "]")
                  + (" && (inst.raw & " + hex(1L << own | 1L << other) + ") == 0"));
        }
      } else {
        line("inst.tie(" + (isRead[own] ? other + ", " + own : own + ", " + other) + ")");
      }
    }

    private void finish() {
      Optional<String> function = encoding.decoderMethod();
      if (function.isPresent()) {
        String call = hooks.method(function.get(), ofInstruction);
        String word = codec.isWide() ? "inst.word" : "word0";
        String refusal = decoder + (encoding.hasCompleteDecoder() ? ".FORBIDDEN" : ".REFUSED");
        line("inst.offered = " + operands.size());
        line("return hooks." + call + "(inst, " + word + ") ? inst.count : " + refusal);
      } else if (encoding.instruction().isVariadic()) {
        line("return inst.countFrom(" + operands.size() + ")");
      } else {
        line("return " + operands.size());
      }
    }

    private void read(OperandField field) {
      WordCode bits = new WordCode(encoding, field);
      bits.disagreements().forEach(this::refuseIf);
      int position = field.operand().position();
      for (int part = 1; part < field.operand().flat().size(); part++) {
        line("inst.putRaw(" + (position + part) + ", 0)");
      }
      Optional<String> function = field.decoderMethod();
      Coding coding = field.codingWithoutCpp();
      if (encoding.decoderMethod().isPresent()) {
        line("inst.putRaw(" + position + ", " + bits.read() + ")");
      } else if (function.isPresent()) {
        line("inst.count = " + position);
        refuseIf(
            "!hooks." + hooks.method(function.get(), ofOperand) + "(inst, " + bits.read() + ")");
      } else if (coding instanceof RegisterCodes codes) {
        readRegister(field, bits, codes);
      } else if (coding instanceof Coding.Immediate immediate) {
        readImmediate(field, bits, immediate.values());
      } else if (field.coding() instanceof Coding.Cpp) {
        // Only the encoder's C++ knows which value gives these bits.
        line("inst.putRaw(" + position + ", " + bits.read() + ")");
      } else {
        line(target(field) + " = " + bits.read());
      }
    }

    private void readRegister(OperandField field, WordCode bits, RegisterCodes codes) {
      int count = Long.bitCount(codes.mask());
      boolean isFull = count < Integer.SIZE - 1 && codes.byCode().size() == 1 << count;
      OptionalLong offset = codes.offset();
      if (isFull && offset.isPresent()) {
        line(target(field) + " = (" + bits.read() + ") + " + offset.getAsLong());
        return;
      }
      RegisterTable table = registerTables.computeIfAbsent(codes, OperandReaders.this::tableOf);
      line(
          "%s = register(%s, %s, %s)"
              .formatted(target(field), table.start, table.length, bits.read()));
      if (isFull) {
        return;
      }
      String isRefused = target(field) + " == 0";
      if (!codec.machine.encodings().isWholeTruth(encoding.def())) {
        // LLVM's decoder of a class is hand-written. SystemZ's takes the code 0 for no register.
        line("inst.count = " + field.operand().position());
        String hook = hooks.method("DecodeUnlistedRegister", ofUnlisted);
        isRefused += " && (isStrict || !hooks." + hook + "(inst, " + bits.read() + "))";
      }
      refuseIf(isRefused);
    }

    private void readImmediate(OperandField field, WordCode bits, ImmediateValues values) {
      int spare = Long.SIZE - values.bits();
      long held = bits.placed() | field.impliedMask();
      boolean hasMore = ((bits.placed() | field.impliedBits()) & ~values.significantBits()) != 0;
      String value = bits.read();
      if (hasMore) {
        value = "(" + value + ") & " + hex(values.significantBits());
      }
      if (values.isSigned() && spare > 0) {
        value = "(" + value + ") << " + spare + " >> " + spare;
      }
      line(target(field) + " = " + value);
      if (hasMore) {
        refuseIf("(" + target(field) + " & " + hex(held) + ") != (" + bits.read() + ")");
      }
      for (String condition : tests.avoidsGaps(values, target(field))) {
        refuseIf(condition.startsWith("!") ? condition.substring(1) : "!(" + condition + ")");
      }
    }

    private String target(OperandField field) {
      return "inst.operands[" + field.operand().position() + "]";
    }

    private void refuseIf(String condition) {
      code.append("if (" + condition + ") {\n  return " + decoder + ".REFUSED;\n}\n");
    }

    private void line(String statement) {
      code.append(statement).append(";\n");
    }
  }
}
