/** What the command line, the annotation processor and the Maven plugin share: one whole run. */
@NullMarked
package dev.jtablegen.driver;

import org.jspecify.annotations.NullMarked;
