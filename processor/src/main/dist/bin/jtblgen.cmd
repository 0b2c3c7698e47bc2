@echo off
rem Starts lib\jtblgen.jar on a JVM that is tuned for runs of a few seconds.
rem   JAVA_HOME      the JDK to use, instead of the java on the PATH
rem   JTBLGEN_OPTS   more JVM flags, such as -Xmx8g
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:MaxRAMPercentage=70 -XX:-UsePerfData -Xlog:disable ^
  -XX:+DisplayVMOutputToStderr %JTBLGEN_OPTS% -cp "%~dp0..\lib\jtblgen.jar" dev.jtablegen.cli.Main %*
exit /b %ERRORLEVEL%
