/** The enums, tables and lookups of a description, read and checked. */
@NullMarked
package dev.jtablegen.generate.tables.model;

import org.jspecify.annotations.NullMarked;
