/**
 * Writes selection rules as {@code Pat}s.
 *
 * <p>This is the contract with the target model. A number is computed from one constant, and is
 * stated as words in postfix order: {@code n} for the constant, decimal literals, {@code ctz}, and
 * {@code add sub and xor shl sra zext sext}, of which the last two take a width. Each def has C++
 * that does what its data say.
 *
 * <ul>
 *   <li>An {@code SDNodeXForm} has {@code string Computes}. On a frame index that is just {@code
 *       n}. Its {@code GICustomOperandRenderer} has {@code code RendererCode}, the method's body.
 *   <li>An {@code ImmLeaf} has {@code list<string> FittingNumbers} beside {@code list<Operand>
 *       FittedKinds}; {@code list<string> ZeroNumbers}; and {@code list<string> TestMethods}, which
 *       take the constant.
 *   <li>A {@code MustSelect} has a generic {@code Opcode} or else a {@code CondCode Comparison}, a
 *       {@code Type}, a {@code Size} if it states one, and {@code Predicates}.
 * </ul>
 */
@NullMarked
package dev.jtablegen.target.selection;

import org.jspecify.annotations.NullMarked;
