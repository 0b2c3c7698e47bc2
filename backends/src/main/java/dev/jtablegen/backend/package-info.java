/** The service interface that turns records into files. */
@NullMarked
package dev.jtablegen.backend;

import org.jspecify.annotations.NullMarked;
