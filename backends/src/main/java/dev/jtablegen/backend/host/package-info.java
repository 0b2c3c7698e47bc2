/** The other side of the service interface: runs a backend for the driver, or for a unit test. */
@NullMarked
package dev.jtablegen.backend.host;

import org.jspecify.annotations.NullMarked;
