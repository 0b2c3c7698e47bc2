/** {@code -gen-searchable-tables}: enums, tables of records, and lookups into them. */
@NullMarked
package dev.jtablegen.generate.tables;

import org.jspecify.annotations.NullMarked;
