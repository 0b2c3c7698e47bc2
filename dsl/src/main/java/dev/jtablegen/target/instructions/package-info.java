/**
 * Writes the records of instructions and their operands.
 *
 * <p>This is the contract with the target model, for all of the vocabulary's machine code and
 * assembly. What it does not mention is as LLVM has it. Each let is located at the user's call.
 *
 * <h2>Instructions, aliases and rules</h2>
 *
 * <ul>
 *   <li>Each instruction, alias and rule has {@code bit FromVocabulary}, as features, processors,
 *       predicates, conventions and whatever takes predicates from {@code requires} do.
 *   <li>An encoding is {@code Size}, {@code field bits<n> Inst}, and a field of bits for each
 *       operand that it places. A register's field is as wide as what is placed, and holds the low
 *       bits of its {@code HWEncoding}. A register that is not placed, nor tied to one with a
 *       field, has a field of no bits, which is right only if its class has one member.
 *   <li>In a text, a name that punctuation follows is in braces: <code>${imm}(${rs1})</code>.
 *   <li>A pseudo, and an instruction with neither text nor encoding, is {@code isCodeGenOnly}.
 *   <li>Aliases and {@code CompressPat}s are anonymous, and leave out tied inputs. They list the
 *       parts of a compound operand flat, except that from LLVM 22 on an alias nests them. Both
 *       sides of a {@code CompressPat} have the kinds of the shorter instruction, and all but the
 *       first for that instruction are {@code isCompressOnly}.
 * </ul>
 *
 * <h2>Kinds of operand</h2>
 *
 * <p>An immediate is an {@code Operand} whose {@code OperandType} is {@code OPERAND_IMMEDIATE} or
 * {@code OPERAND_PCREL}, an {@code ImmLeaf}, and an {@code OperandValues}, which has these fields:
 *
 * <ul>
 *   <li>{@code int ValueBits}, with the zero low bits of a scaled value, and {@code bit
 *       ValueIsSigned}. The field in an instruction is {@code bits<ValueBits>} and holds the value
 *       itself, so the zero bits reach no bit of {@code Inst}.
 *   <li>{@code int ValueScale}, a power of two, and {@code list<int> ExcludedValues}.
 *   <li>{@code list<string> ValueNames} beside {@code list<int> NamedValues}. A value's first name
 *       is the one that is printed.
 *   <li>{@code string ValueSpelling}: "decimal"; "hex"; "name", which allows no other values;
 *       "name-or-number"; or "flags", which joins the names of the bits that are set, in the order
 *       of the list and with nothing between them, and writes none as {@code 0}.
 *   <li>{@code int ShownBits}: 0, or the signed value is printed and read as that many unsigned
 *       bits.
 *   <li>{@code int DefaultValue}, unset unless the operand is optional. A text may then lack it,
 *       with the separator before it unless a bracket follows, and it is not printed where it has
 *       this value.
 * </ul>
 *
 * <p>A distance that does not count from the start of its instruction has {@code int PcOffset}. An
 * immediate that is an address has {@code bit IsAddress}.
 *
 * <p>The kinds {@code i8imm} to {@code i64imm}, and those of other widths that are named like them,
 * are plain {@code Operand}s, which take signed and unsigned values.
 *
 * <p>A compound kind is an {@code Operand} with a named argument of {@code MIOperandInfo} for each
 * part, and a {@code string PartsText} over those names, as in {@code "$offset($base)"}. An
 * instruction has its own names for the parts, as in {@code (Address $rs1, $imm):$addr}. Its text
 * names the whole, and its encoding the parts.
 *
 * <p>The C++ helpers of a kind {@code K} are named after its def. It has {@code printK}, and the
 * {@code AsmOperandClass} {@code KAsmOperand}, whose name is {@code K} and whose diagnostic is
 * {@code InvalidK}; from that LLVM derives {@code isK}, {@code addKOperands} and, for an optional
 * kind, {@code defaultKOperands}. An immediate has {@code encodeK} and {@code decodeK}. A compound
 * kind, and one with names, has {@code parseK}.
 *
 * <h2>The target and its registers</h2>
 *
 * <ul>
 *   <li>A new {@code Target} has {@code string ByteOrder = "little"}, one {@code AsmParser}, and an
 *       {@code AsmParserVariant} and an {@code AsmWriter} for each variant.
 *   <li>A def of {@code TargetSettings} has {@code bit IsAdopted}, and whichever of {@code string
 *       ByteOrder}, {@code string CommentDelimiter} and {@code RegAltNameIndex
 *       PrintedRegisterNames} were stated. They outrank the target's own. An adopted target always
 *       has one.
 *   <li>A register's {@code AltNames} start with one for each of its {@code RegAltNameIndices}. Any
 *       after those are only read. One that lacks the printed set prints its own name.
 *   <li>A reserved register has {@code bit isReserved}.
 * </ul>
 */
@NullMarked
package dev.jtablegen.target.instructions;

import org.jspecify.annotations.NullMarked;
