/**
 * The Java way to write a TableGen description. Implement {@link dev.jtablegen.Description}, make
 * statements on its {@link dev.jtablegen.Scope}, and import the rest from {@link dev.jtablegen.Td}.
 *
 * <p>The package is flat so that one import serves. It has five groups:
 *
 * <ul>
 *   <li>Statements: {@code Scope}, the builders that it returns, and the bodies of records.
 *   <li>Expressions: {@code Expr}, and under it {@code Int}, {@code Str}, {@code Rec} and the other
 *       types. Each has a list, such as {@code IntList}, and fields, such as {@code IntField}.
 *   <li>Annotations: {@code TableGen} with its settings, and {@code RecordClass}, {@code Defs},
 *       {@code Table} and the others that make records of Java types.
 *   <li>For a vocabulary of your own: {@code Extension}, {@code Pending} and {@code Expands}.
 *   <li>For tests: {@code Descriptions}.
 * </ul>
 *
 * <p>The classes that are not public turn calls into syntax, and need the insides of those that
 * are.
 */
@NullMarked
package dev.jtablegen;

import org.jspecify.annotations.NullMarked;
